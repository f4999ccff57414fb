import { sql } from 'kysely';

/**
 * A query for the people whose role is left to their job title: they have none, or the one that a mapping gave.
 * A role that somebody chose for a person stands, and so does its removal until the title changes.
 */
export const followers = sql`(
  select person.id, person.job_title, person.job_role_id
  from people person left join mapped_people mapped on mapped.person_id = person.id
  where person.status <> 'left' and person.job_title <> '' and case
    when person.job_role_id is null then mapped.job_title is distinct from person.job_title
    else person.job_role_id = mapped.role_id
  end
)`;
