import type { Actor } from '#platform/context.ts';
import { administratorPermission, holdsAll } from '../policy.ts';
import { lostPermissions } from '../roles/last-administrator.ts';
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
  const remaining = administrators
    .filter((person) => !leaving.some(({ known }) => known === person))
    .map(({ permissions }) => permissions ?? []);
  const needed = leaving.filter(
    ({ known }) => lostPermissions(known?.permissions ?? [], remaining).length > 0,
  );
  for (const entry of needed)
    entry.errors.push(
      note(columnOf('status', 'leave_date'), 'lastAdministrator', { name: nameOf(entry) }),
    );
}
