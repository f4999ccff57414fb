import { withoutLeadingZeros } from './identify-people.ts';
import {
  isAccepted,
  isEntry,
  nameOf,
  note,
  valueOf,
  type ColumnOf,
  type Entry,
  type KnownPerson,
  type ManagerReference,
} from './model.ts';
import { personNameKey } from './person-names.ts';

type Person = Entry | KnownPerson;

const namesShown = 6;

/**
 * Sets each accepted row's manager, looking among everyone as they will be after the import, and rejects
 * the rows that would close a cycle. A manager who cannot be found costs a warning, not the row.
 */
export function resolveManagers(
  entries: Entry[],
  people: readonly KnownPerson[],
  columnOf: ColumnOf,
): void {
  const accepted = entries.filter(isAccepted);
  const byPersonId = new Map<number | null, Person>(people.map((person) => [person.id, person]));
  for (const entry of accepted) if (entry.known) byPersonId.set(entry.known.id, entry);
  const find = createFinder([...byPersonId.values(), ...accepted.filter((entry) => !entry.known)]);

  for (const entry of accepted) {
    entry.warnings = entry.warnings.filter(({ code }) => !code.startsWith('manager'));
    entry.manager = byPersonId.get(entry.known?.managerId ?? null) ?? null;
    if (entry.managerReferences) chooseManager(entry, entry.managerReferences, find);
  }

  const managerOf = (person: Person) =>
    isEntry(person) ? person.manager : byPersonId.get(person.managerId);
  const column = columnOf('manager_employee_id', 'manager_email', 'manager', 'manager_name');
  for (const cycle of findCycles(accepted, managerOf)) {
    for (const [index, person] of cycle.entries()) {
      if (
        !isEntry(person) ||
        (person.known && person.manager === byPersonId.get(person.known.managerId))
      )
        continue;
      const round = Array.from({ length: Math.min(cycle.length + 1, namesShown) }, (_, step) =>
        nameOf(cycle[(index + step) % cycle.length] ?? person),
      );
      person.errors.push(note(column, 'managerCycle', { names: round.join(' → ') }));
    }
  }
}

function chooseManager(
  entry: Entry,
  references: ManagerReference[],
  find: (reference: ManagerReference) => Person[],
): void {
  const [first] = references;
  if (!first && entry.namesManagerById && entry.manager && !valueOf(entry.manager, 'employeeId'))
    return;
  const matches = references.map(find).find((found) => found.length > 0) ?? [];
  // Among namesakes, people who have left and the person themselves are the least likely.
  const likely = matches.filter(
    (person) => person !== entry && valueOf(person, 'status') !== 'left',
  );
  const [manager, rival] = likely.length > 0 ? likely : matches;

  // Some systems write 0 for "nobody".
  if (!first || (!manager && /^0+$/.test(first.value))) entry.manager = null;
  else if (!manager || rival)
    entry.warnings.push(
      note(first.column, manager ? 'managerAmbiguous' : 'managerUnknown', { value: first.value }),
    );
  else if (manager === entry) {
    entry.manager = null;
    entry.warnings.push(note(first.column, 'managerIsSelf'));
  } else {
    entry.manager = manager;
    if (valueOf(manager, 'status') === 'left' && valueOf(entry, 'status') !== 'left')
      entry.warnings.push(note(first.column, 'managerHasLeft', { name: nameOf(manager) }));
  }
}

function createFinder(everyone: Person[]) {
  /** Each index is built on first use: most files name managers in one way. */
  function lookUp(key: (person: Person) => string | null) {
    let index: Map<string | null, Person[]> | undefined;
    return (value: string) => (index ??= Map.groupBy(everyone, key)).get(value);
  }
  const exactId = lookUp((person) => valueOf(person, 'employeeId'));
  const bareId = lookUp(
    (person) => withoutLeadingZeros(valueOf(person, 'employeeId') ?? '') || null,
  );
  const email = lookUp((person) => valueOf(person, 'email'));
  const name = lookUp((person) => personNameKey(nameOf(person)));
  const id = (value: string) => exactId(value) ?? bareId(withoutLeadingZeros(value));

  return ({ kind, value }: ManagerReference): Person[] => {
    if (value.includes('@')) return email(value) ?? exactId(value) ?? [];
    if (kind === 'id') return id(value) ?? [];

    // As in "Hélène Roy (00042)".
    const [, before, bracketed] = /^(.*?) ?\((.+)\)$/.exec(value) ?? [];
    const byId = bracketed ? id(bracketed) : kind === 'any' ? id(value) : undefined;
    return byId ?? name(personNameKey(before ?? value)) ?? [];
  };
}

function findCycles(
  starts: Person[],
  managerOf: (person: Person) => Person | null | undefined,
): Person[][] {
  const seen = new Set<Person>();
  const cycles: Person[][] = [];
  for (const start of starts) {
    const path: Person[] = [];
    let person: Person | null | undefined = start;
    for (; person && !seen.has(person); person = managerOf(person)) {
      seen.add(person);
      path.push(person);
    }
    if (person && path.includes(person)) cycles.push(path.slice(path.indexOf(person)));
  }
  return cycles;
}
