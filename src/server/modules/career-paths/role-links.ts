import { sql } from 'kysely';
import type * as contract from '#contract/career-paths.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { checkVersion, lockTaxonomy } from '#modules/skills/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { byName, contains, pageFrom } from '#platform/db/sql.ts';
import { found, invalidField } from '#platform/problem.ts';
import type { KnownMove } from '#rules/career-paths/moves.ts';

/** Each pair of roles that has a link, counted moves or both. */
export const knownMoves = sql<KnownMove & { note: string | null; version: number | null }>`(
  select * from role_links full join role_moves using (from_id, to_id)
)`;

const roleAs = (table: string) => sql<contract.RoleMove['from']>`json_build_object(
  'id', ${sql.ref(`${table}.id`)}, 'name', ${sql.ref(`${table}.title`)}, 'is_adopted', ${sql.ref(`${table}.isAdopted`)}
)`;

export function listRoleMoves(
  { db }: Context,
  { q, kind, ...paging }: CheckedInput<typeof contract.listRoleMoves>,
) {
  let query = db
    .selectFrom(knownMoves.as('move'))
    .innerJoin('jobRoles as origin', 'origin.id', 'move.fromId')
    .innerJoin('jobRoles as target', 'target.id', 'move.toId')
    .select([
      'people',
      roleAs('origin').as('from'),
      roleAs('target').as('to'),
      sql<contract.RoleMove['link']>`case when kind is not null
        then json_build_object('kind', kind, 'note', note, 'version', move.version) end`.as('link'),
    ])
    .where((where) => where.or([contains('origin.title', q), contains('target.title', q)]));
  if (kind === 'made') query = query.where('people', 'is not', null);
  else if (kind) query = query.where('kind', '=', kind);
  return pageFrom(
    query
      .orderBy(byName('origin.title'))
      .orderBy(byName('target.title'))
      .orderBy('fromId')
      .orderBy('toId'),
    paging,
  );
}

async function findRole({ db }: Context, field: string, id: number) {
  const role = await db
    .selectFrom('jobRoles')
    .select(['title', 'isAdopted'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!role) throw invalidField(field, 'unknownItem');
  return role;
}

export function setRoleLink(outer: Context, input: CheckedInput<typeof contract.setRoleLink>) {
  const { fromId, toId, kind, note, version } = input;
  if (fromId === toId) throw invalidField('toId', 'sameRole');
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const [from, to] = [await findRole(ctx, 'fromId', fromId), await findRole(ctx, 'toId', toId)];
    const before = await ctx.db
      .selectFrom('roleLinks')
      .select('version')
      .where((where) => where.and({ fromId, toId }))
      .executeTakeFirst();
    if (version !== undefined) checkVersion(found(before), { version });
    else if (before) throw invalidField('toId', 'rolesLinked');
    else if (!from.isAdopted || !to.isAdopted)
      throw invalidField(from.isAdopted ? 'toId' : 'fromId', 'roleInLibrary');

    const link = { kind, note, version: (version ?? 0) + 1 };
    await ctx.db
      .insertInto('roleLinks')
      .values({ fromId, toId, ...link })
      .onConflict((conflict) => conflict.columns(['fromId', 'toId']).doUpdateSet(link))
      .execute();
    await recordAudit(ctx, 'job_role.link_set', {
      details: { fromId, from: from.title, toId, to: to.title, kind, note },
    });
  });
}

export function removeRoleLink(outer: Context, { fromId, toId }: { fromId: number; toId: number }) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const { kind } = found(
      await ctx.db
        .deleteFrom('roleLinks')
        .where((where) => where.and({ fromId, toId }))
        .returning('kind')
        .executeTakeFirst(),
    );
    const [from, to] = [await findRole(ctx, 'fromId', fromId), await findRole(ctx, 'toId', toId)];
    await recordAudit(ctx, 'job_role.link_removed', {
      details: { fromId, from: from.title, toId, to: to.title, kind },
    });
  });
}
