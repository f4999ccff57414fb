import type { ImportChange, RowOutcome } from '#contract/people-import.ts';
import type { Place } from '#modules/places/api.ts';
import type { Coded, MessageParams } from '#rules/messages.ts';
import type { ImportField, ImportReason, PersonStatus } from '#rules/people.ts';
import type { Permission } from '#rules/permissions.ts';

/** A person in the terms that a file uses. */
export interface PersonFields {
  employeeId: string | null;
  email: string | null;
  firstName: string;
  lastName: string;
  jobTitle: string | null;
  department: string | null;
  location: string | null;
  hireDate: string | null;
  leaveDate: string | null;
  status: PersonStatus;
  timeZone: string | null;
}

export interface KnownPerson extends PersonFields {
  id: number;
  managerId: number | null;
  isImported: boolean;
  /** Only for people who hold a role besides Member. */
  permissions: Permission[] | null;
  /** By the field's name key. */
  custom: Record<string, string> | null;
}

export interface Note extends Coded<ImportReason> {
  column: string;
}

export const note = (column: string, code: ImportReason, params: MessageParams = {}): Note => ({
  column,
  code,
  params,
});

/** The file's own name for the first of these columns that it has. */
export type ColumnOf = (...fields: ImportField[]) => string;

export interface ManagerReference {
  kind: 'id' | 'email' | 'name' | 'any';
  value: string;
  column: string;
}

/** One row of the file, and all that planning finds out about it. */
export interface Entry {
  /** Null for someone who is absent from a file that lists everyone. */
  row: number | null;
  /** What the row says. A field that is missing is left as it is, and null clears one. */
  fields: Partial<PersonFields>;
  place?: Place;
  /** Ways to find the manager, best first. Empty for no manager, and missing to leave it as it is. */
  managerReferences?: ManagerReference[];
  /** The file names managers by id alone, so it has no way to name one who has none. */
  namesManagerById?: boolean;
  custom: [name: string, value: string][];
  /** Why the row is rejected. */
  errors: Note[];
  warnings: Note[];
  /** Another row says how the person is now. This one is not used, and is nothing to correct. */
  isSuperseded?: boolean;
  known?: KnownPerson;
  manager?: Entry | KnownPerson | null;
}

export interface PlannedRow {
  /** Counted from 0 within the import. */
  position: number;
  row: number | null;
  outcome: RowOutcome;
  name: string;
  personId: number | null;
  /** The person as they will be, when that differs from now. */
  person: StagedPerson | null;
  changes: ImportChange[];
  notes: Note[];
}

export interface StagedPerson extends Omit<PersonFields, 'department' | 'location' | 'timeZone'> {
  /** Null leaves the person's own choice as it is. */
  timeZone: string | null;
  department: { name: string; key: string } | null;
  location: (Place & { key: string }) | null;
  managerId: number | null;
  /** Set when the manager is created by this same import. */
  managerPosition: number | null;
  custom: { name: string; key: string; value: string }[];
  search: string;
}

export const isAccepted = (entry: Entry) => entry.errors.length === 0 && !entry.isSuperseded;
export const isEntry = (person: Entry | KnownPerson): person is Entry => 'fields' in person;

/** A field of a person as it will be once the import is applied. */
export function valueOf<Key extends keyof PersonFields>(
  person: Entry | KnownPerson,
  key: Key,
): PersonFields[Key] | null {
  if (!isEntry(person)) return person[key];
  const given: PersonFields[Key] | undefined = person.fields[key];
  return given === undefined ? (person.known?.[key] ?? null) : given;
}

export function nameOf(person: Entry | KnownPerson): string {
  const name = `${valueOf(person, 'firstName') ?? ''} ${valueOf(person, 'lastName') ?? ''}`.trim();
  return name || (valueOf(person, 'email') ?? valueOf(person, 'employeeId') ?? '');
}
