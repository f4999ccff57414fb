import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/privacy.ts';
import type { Context } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';

const selectPeople = ({ db }: Context) =>
  db
    .selectFrom('people as person')
    .leftJoin('legalHolds as hold', 'hold.personId', 'person.id')
    .leftJoin('erasures as erasure', 'erasure.personId', 'person.id')
    .select(['person.id', 'name', 'email', 'employeeId', 'erasedAt', 'reason', 'placedAt'])
    .select([
      sql<boolean>`status = 'left'`.as('hasLeft'),
      sql<boolean>`is_finished is false`.as('isRetained'),
      sql<string | null>`(select name from people where id = placed_by)`.as('placedBy'),
      sql<string | null>`(select name from people where id = erased_by)`.as('erasedBy'),
    ]);

type Row = Awaited<ReturnType<ReturnType<typeof selectPeople>['executeTakeFirstOrThrow']>>;

const describe = ({ reason, placedAt, placedBy, ...person }: Row) => ({
  ...person,
  hold: placedAt && { reason: reason ?? '', placedAt, placedBy },
});

export const findPerson = async (ctx: Context, id: number) =>
  describe(found(await selectPeople(ctx).where('person.id', '=', id).executeTakeFirst()));

export async function listPrivacyPeople(
  ctx: Context,
  { q, state, ...paging }: CheckedInput<typeof contract.listPrivacyPeople>,
) {
  let query = selectPeople(ctx).where(matchesSearch('search', q));
  if (state === 'held') query = query.where('placedAt', 'is not', null);
  else if (state === 'erased')
    query = query.where('erasedAt', 'is not', null).orderBy('erasedAt', 'desc');
  else query = query.where('erasedAt', 'is', null);
  const { items, total } = await pageFrom(
    query.orderBy(byName('name')).orderBy('person.id'),
    paging,
  );
  return { items: items.map(describe), total };
}
