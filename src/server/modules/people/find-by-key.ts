import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { bareAddress, isRoundedId, tidyId } from '#platform/tabular/cells.ts';
import type { Coded } from '#rules/messages.ts';

type Finding =
  | { person: { id: number; timeZone: string } }
  | Coded<'noKey' | 'unknownPerson' | 'twoPeople' | 'idRounded' | 'idLostZeros' | 'ownRecord'>;

const withoutZeros = (id: string) => id.replace(/^0+(?=\d)/, '');

/** Returns a function that says whom a row's id and address mean, leavers included. Either may be empty. */
export async function personFinder(
  ctx: Context,
  { refusedId }: { refusedId?: number | null } = {},
) {
  const orgZone = await readSetting(ctx, orgTimeZone);
  const rows = await ctx.db
    .selectFrom('people')
    .select(['id', 'employeeId', 'email', 'timeZone'])
    .execute();
  const people = rows.map((person) => ({ ...person, timeZone: person.timeZone ?? orgZone }));
  const byId = new Map(people.map((person) => [person.employeeId, person]));
  const byEmail = new Map(people.map((person) => [person.email, person]));
  const byBareId = new Map(
    people.map((person) => [person.employeeId && withoutZeros(person.employeeId), person]),
  );

  return (writtenId: string, writtenEmail: string): Finding => {
    const id = tidyId(writtenId);
    const email = bareAddress(writtenEmail);
    // Many systems know people by a user name that is their address.
    const identified = byId.get(id) ?? byEmail.get(id.toLowerCase());
    const addressed = byEmail.get(email);
    const lookalike = byBareId.get(withoutZeros(id));
    const person = identified ?? addressed;

    // A leaver's address can have been given to someone else.
    const hasOtherId = id && addressed?.employeeId && addressed !== lookalike;
    if (addressed && (identified ? identified !== addressed : hasOtherId))
      return { code: 'twoPeople', params: { id, email } };
    if (person) return person.id === refusedId ? { code: 'ownRecord', params: {} } : { person };
    if (!id && !email) return { code: 'noKey', params: {} };
    if (isRoundedId(id)) return { code: 'idRounded', params: { value: id } };
    if (lookalike?.employeeId)
      return { code: 'idLostZeros', params: { value: id, existing: lookalike.employeeId } };
    return { code: 'unknownPerson', params: { value: id || email } };
  };
}
