import type { Generated, GeneratedAlways } from 'kysely';
import type { Failure } from '#contract/common.ts';
import type { UnitChange, UnitStatus } from '#contract/units.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { FieldType, FieldVisibility } from '#rules/custom-fields.ts';
import type { Fact, PersonStatus } from '#rules/people.ts';
import type { RolePermission } from '#rules/permissions.ts';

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
      /** They have left, and have no name, address or employee id. */
      erasedAt: Date | null;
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
    /** What someone was called until a moment. It is not append-only, so that it can be erased. */
    formerPersonNames: {
      id: Generated<number>;
      personId: number;
      name: string;
      employeeId: string | null;
      search: string;
      knownUntil: Date;
    };
    /** Append-only: a unit as it was until it was renamed, moved or deleted. */
    formerUnits: {
      id: Generated<number>;
      unitId: number;
      name: string;
      parentId: number | null;
      knownUntil: Date;
    };
    secondaryManagers: { personId: number; managerId: number };
    /** Units as they are now. */
    orgUnits: {
      id: Generated<number>;
      parentId: number | null;
      name: string;
      nameKey: string;
      typeId: number | null;
      status: Generated<UnitStatus>;
      version: Generated<number>;
    };
    unitTypes: { id: Generated<number>; label: string; position: number; isEnabled: boolean };
    /** What has happened to a unit and what is to. An applied change keeps what it replaced, which gives the tree of an earlier day. */
    unitChanges: {
      id: Generated<number>;
      unitId: number;
      kind: UnitChange['kind'];
      state: UnitChange['state'];
      parentId: number | null;
      oldParentId: number | null;
      oldStatus: UnitStatus | null;
      failure: Jsonb<Failure | null>;
      effectiveOn: string;
      recordedAt: Date;
    };
    customFields: {
      id: Generated<number>;
      name: string;
      nameKey: string;
      type: Generated<FieldType>;
      options: Jsonb<string[]>;
      visibility: Generated<FieldVisibility>;
      isRequired: Generated<boolean>;
      version: Generated<number>;
    };
    customFieldValues: { personId: number; fieldId: number; value: string };
    /** People whom a manager lets run their dashboard. */
    delegates: { managerId: number; delegateId: number };
    /** Sets of permissions, not job roles. */
    accessRoles: {
      key: string;
      position: number;
      /** Only a custom role has one. */
      name: string | null;
      description: Generated<string>;
      unitId: number | null;
      version: Generated<number>;
    };
    /** Permissions whose default grants have been made, so that one taken away does not come back. */
    knownPermissions: { permission: RolePermission };
    rolePermissions: { roleKey: string; permission: RolePermission };
    /** Everyone is a member, so that role has no rows here. */
    personRoles: { personId: number; roleKey: string };
  }
}
