import type { Generated, GeneratedAlways } from 'kysely';
import type { PersonStatus } from '#rules/people.ts';
import type { GrantablePermission } from '#rules/permissions.ts';

export type Fact = 'manager' | 'unit' | 'job_role' | 'location' | 'status';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** People as they are now. Nobody is deleted: a leaver keeps their row, and a rehire gets it back. */
    people: {
      id: Generated<number>;
      employeeId: string | null;
      /** In lower case. */
      email: string | null;
      firstName: string;
      lastName: string;
      name: GeneratedAlways<string>;
      jobTitle: string | null;
      jobRoleId: number | null;
      unitId: number | null;
      locationId: number | null;
      managerId: number | null;
      status: PersonStatus;
      hireDate: string | null;
      leaveDate: string | null;
      timeZone: string | null;
      language: string | null;
      /** Has been in a people file, and so can be missing from a later one. */
      isImported: boolean;
      search: string;
      version: Generated<number>;
      createdAt: Date;
    };
    /** Append-only history. On a given day, the fact last recorded among those in effect holds. */
    personFacts: {
      id: Generated<number>;
      personId: number;
      fact: Fact;
      valueId: number | null;
      status: PersonStatus | null;
      effectiveOn: string;
      recordedAt: Date;
    };
    orgUnits: { id: Generated<number>; parentId: number | null; name: string; nameKey: string };
    customFields: { id: Generated<number>; name: string; nameKey: string };
    customFieldValues: { personId: number; fieldId: number; value: string };
    /** Sets of permissions, not job roles. */
    accessRoles: { key: string; position: number };
    /** Permissions whose default grants have been made, so that one taken away does not come back. */
    knownPermissions: { permission: GrantablePermission };
    rolePermissions: { roleKey: string; permission: GrantablePermission };
    /** Everyone is a member, so that role has no rows here. */
    personRoles: { personId: number; roleKey: string };
  }
}
