import { sql } from 'kysely';

/** For lower modules, which hold ids of job roles and cannot join them. */
export const jobRoleNames = sql`select id, title as name, is_adopted from job_roles`;
