import { nameOf, note, type ColumnOf, type Entry, type KnownPerson } from './model.ts';
import { personNameKey } from './person-names.ts';

const hasSameName = (a: Entry | KnownPerson, b: Entry | KnownPerson) =>
  personNameKey(nameOf(a)) === personNameKey(nameOf(b));

/** Of two rows about one person, whether the first is for a job that ended before the other began. */
export function isEarlierEmployment(entry: Entry, current: Entry): boolean {
  const { status, leaveDate, employeeId } = entry.fields;
  const { hireDate } = current.fields;
  return (
    status === 'left' &&
    current.fields.status !== 'left' &&
    !(leaveDate && hireDate && leaveDate > hireDate) &&
    (employeeId === current.fields.employeeId || hasSameName(entry, current))
  );
}

/** Whether a row with a new id is the return of the leaver who has its address. `oldRows` are the file's rows with that leaver's id. */
export function isRehireWithNewId(
  entry: Entry,
  person: KnownPerson,
  oldRows: Entry[] = [],
): boolean {
  return (
    entry.fields.status !== 'left' &&
    hasSameName(entry, person) &&
    (person.status === 'left' || oldRows.length > 0) &&
    oldRows.every(({ fields }) => fields.status === 'left' && fields.email === person.email)
  );
}

/** Notices a return that only the hire date tells of, and warns where a row may not be about this employment at all. */
export function compareWithRecord(entry: Entry, known: KnownPerson, columnOf: ColumnOf): void {
  const { fields, warnings } = entry;
  const lastKnownDay = known.leaveDate ?? known.hireDate;
  if (
    known.status === 'left' &&
    !fields.status &&
    fields.hireDate &&
    lastKnownDay &&
    fields.hireDate > lastKnownDay
  )
    Object.assign(fields, { status: 'active', leaveDate: null });

  if (fields.leaveDate && known.hireDate && fields.leaveDate < known.hireDate)
    warnings.push(
      note(columnOf('leave_date'), 'leftBeforeHired', {
        value: fields.leaveDate,
        existing: known.hireDate,
      }),
    );

  const hasNewAddress = fields.email && known.email && fields.email !== known.email;
  const isNew = (key: 'firstName' | 'lastName') => fields[key] && fields[key] !== known[key];
  if (hasNewAddress && isNew('firstName') && isNew('lastName'))
    warnings.push(note(columnOf('employee_id'), 'looksLikeAnother', { name: nameOf(known) }));
}
