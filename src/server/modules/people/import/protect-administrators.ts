import type { Actor } from '#platform/context.ts';
import { administratorPermission, holdsAll } from '../policy.ts';
import {
  isAccepted,
  nameOf,
  note,
  valueOf,
  type ColumnOf,
  type Entry,
  type KnownPerson,
} from './model.ts';

const accountFields = [
  ['employeeId', 'employee_id'],
  ['email', 'email'],
  ['status', 'status'],
] as const;

/** An import can neither take over a more powerful account nor lock the organisation out. */
export function protectAdministrators(
  entries: Entry[],
  people: readonly KnownPerson[],
  actor: Actor,
  columnOf: ColumnOf,
): void {
  const privileged = entries.filter((entry) => isAccepted(entry) && entry.known?.permissions);

  for (const entry of privileged) {
    if (holdsAll(actor, entry.known?.permissions ?? [])) continue;
    const [, field] =
      accountFields.find(([key]) => valueOf(entry, key) !== entry.known?.[key]) ?? [];
    if (field)
      entry.errors.push(
        note(columnOf(field, 'leave_date'), 'beyondYourAccess', { name: nameOf(entry) }),
      );
  }

  const administrators = people.filter(
    (person) => person.status !== 'left' && person.permissions?.includes(administratorPermission),
  );
  const leaving = privileged.filter(
    (entry) =>
      isAccepted(entry) &&
      entry.fields.status === 'left' &&
      administrators.some((person) => person === entry.known),
  );
  if (leaving.length < administrators.length) return;
  for (const entry of leaving)
    entry.errors.push(
      note(columnOf('status', 'leave_date'), 'lastAdministrator', { name: nameOf(entry) }),
    );
}
