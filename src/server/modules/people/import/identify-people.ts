import {
  isAccepted,
  nameOf,
  note,
  valueOf,
  type ColumnOf,
  type Entry,
  type KnownPerson,
} from './model.ts';
import { personNameKey } from './person-names.ts';
import { isEarlierEmployment, isRehireWithNewId, compareWithRecord } from './rehires.ts';

export const withoutLeadingZeros = (id: string) => id.replace(/^0+(?=\d+$)/, '');

function indexBy(people: readonly KnownPerson[], key: (person: KnownPerson) => string | null) {
  return new Map(
    people.flatMap((person) => {
      const value = key(person);
      return value === null ? [] : [[value, person] as const];
    }),
  );
}

/** Finds whom each row is about, by employee id and else by address, and rejects rows that repeat a person. */
export function identifyPeople(
  entries: Entry[],
  people: readonly KnownPerson[],
  columnOf: ColumnOf,
): void {
  const byId = indexBy(people, (person) => person.employeeId);
  const byEmail = indexBy(people, (person) => person.email);
  const byBareId = indexBy(
    people,
    (person) => person.employeeId && withoutLeadingZeros(person.employeeId),
  );

  const rowsById = Map.groupBy(entries, ({ fields }) => fields.employeeId ?? null);

  for (const entry of entries) {
    const { employeeId, email } = entry.fields;
    const atAddress = email ? byEmail.get(email) : undefined;
    // An id that is new may be the first id of someone known by address alone.
    entry.known = employeeId
      ? (byId.get(employeeId) ?? (atAddress?.employeeId === null ? atAddress : undefined))
      : atAddress;
    if (
      !entry.known &&
      atAddress &&
      isRehireWithNewId(entry, atAddress, rowsById.get(atAddress.employeeId))
    ) {
      entry.known = atAddress;
      entry.fields.status ??= 'active';
      entry.fields.leaveDate = null;
      entry.warnings.push(
        note(columnOf('employee_id'), 'rehiredWithNewId', { existing: atAddress.employeeId ?? '' }),
      );
    }
    if (entry.known) compareWithRecord(entry, entry.known, columnOf);
    if (entry.known || !isAccepted(entry)) continue;

    const lookalike = employeeId ? byBareId.get(withoutLeadingZeros(employeeId)) : undefined;
    if (
      employeeId &&
      lookalike &&
      personNameKey(nameOf(lookalike)) === personNameKey(nameOf(entry))
    ) {
      entry.known = lookalike;
      entry.errors.push(
        note(columnOf('employee_id'), 'idLostZeros', {
          value: employeeId,
          existing: lookalike.employeeId ?? '',
        }),
      );
    } else if (!entry.fields.firstName && !entry.fields.lastName) {
      entry.errors.push(note(columnOf('full_name', 'first_name', 'last_name'), 'noName'));
    }
  }

  rejectRepeats(entries, columnOf);
}

/** The first row wins, except that a rehire's current row beats the one for their earlier employment. */
function rejectRepeats(entries: Entry[], columnOf: ColumnOf): void {
  const hasLeft = (entry: Entry) => Number(entry.fields.status === 'left');
  const ids = new Map<string, Entry>();
  const emails = new Map<string, Entry>();
  const persons = new Map<KnownPerson, Entry>();

  for (const entry of entries.filter(isAccepted).toSorted((a, b) => hasLeft(a) - hasLeft(b))) {
    const { employeeId, email } = entry.fields;
    const sameId = employeeId && ids.get(employeeId);
    const sameEmail = email && emails.get(email);
    const samePerson = entry.known && persons.get(entry.known);

    const current = sameId || sameEmail || samePerson;

    if (current && isEarlierEmployment(entry, current)) {
      entry.isSuperseded = true;
      entry.warnings = [
        note(columnOf('status', 'leave_date'), 'earlierEmployment', { other: current.row ?? 0 }),
      ];
    } else if (sameId)
      entry.errors.push(
        note(columnOf('employee_id'), 'duplicateId', { value: employeeId, other: sameId.row ?? 0 }),
      );
    else if (sameEmail)
      entry.errors.push(
        note(columnOf('email'), 'duplicateEmail', { value: email, other: sameEmail.row ?? 0 }),
      );
    else if (samePerson)
      entry.errors.push(
        note(columnOf('employee_id', 'email'), 'duplicatePerson', { other: samePerson.row ?? 0 }),
      );
    else {
      if (employeeId) ids.set(employeeId, entry);
      if (email) emails.set(email, entry);
      if (entry.known) persons.set(entry.known, entry);
    }
  }
}

/** Rejects rows whose address would still be someone else's afterwards. Two people may swap. */
export function rejectTakenAddresses(
  entries: Entry[],
  people: readonly KnownPerson[],
  columnOf: ColumnOf,
): void {
  const accepted = entries.filter(isAccepted);
  const updates = new Map(accepted.map((entry) => [entry.known, entry]));
  const keepers = indexBy(people, (person) =>
    valueOf(updates.get(person) ?? person, 'email') === person.email ? person.email : null,
  );

  for (const entry of accepted) {
    const { email } = entry.fields;
    const keeper = email ? keepers.get(email) : undefined;
    if (email && keeper && keeper !== entry.known)
      entry.errors.push(
        note(columnOf('email'), 'emailTaken', {
          value: email,
          name: nameOf(keeper),
          existing: keeper.employeeId ?? email,
        }),
      );
  }
}
