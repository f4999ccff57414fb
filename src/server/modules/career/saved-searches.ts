import { sql } from 'kysely';
import type * as contract from '#contract/career.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { jobFamilyRenamed } from '#modules/job-roles/api.ts';
import {
  openCatalogue,
  renameWishedFamily,
  withValueReplaced,
} from '#modules/opportunities/api.ts';
import { skillsMerged } from '#modules/skills/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { jsonb, lock } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { familyAsValue, searchLimits } from '#rules/career-search.ts';

export async function listSavedSearches({ db, actor }: UserContext) {
  const own = db.selectFrom('savedSearches').selectAll().where('personId', '=', actor.id);
  return { items: await own.orderBy('id', 'desc').execute() };
}

export function saveSearch(
  outer: UserContext,
  { type, name, filters, notifies }: CheckedInput<typeof contract.saveSearch>,
) {
  return transaction(outer, async (ctx) => {
    await openCatalogue(ctx, type);
    await lock(ctx.db, `saved searches ${ctx.actor.id}`);
    const max = searchLimits.savedSearches;
    if ((await listSavedSearches(ctx)).items.length >= max)
      throw new Problem('tooManySavedSearches', { max });
    const now = ctx.clock.now();
    return ctx.db
      .insertInto('savedSearches')
      .values({
        personId: ctx.actor.id,
        type,
        name,
        filters: jsonb(filters),
        notifies: notifies && type !== 'job_role',
        checkedAt: now,
        createdAt: now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
  });
}

export async function updateSavedSearch(
  { db, actor, clock }: UserContext,
  { id, notifies }: CheckedInput<typeof contract.updateSavedSearch>,
): Promise<void> {
  const changed = await db
    .updateTable('savedSearches')
    .set({
      notifies: sql`${notifies} and type <> 'job_role'`,
      checkedAt: sql`case when notifies then checked_at else ${clock.now()} end`,
    })
    .where((where) => where.and({ id, personId: actor.id }))
    .returning('id')
    .executeTakeFirst();
  found(changed);
}

export async function removeSavedSearch({ db, actor }: UserContext, { id }: { id: number }) {
  await db
    .deleteFrom('savedSearches')
    .where((where) => where.and({ id, personId: actor.id }))
    .execute();
}

async function replaceValue({ db }: Context, name: string, from: string, to: string) {
  await sql`update saved_searches set filters = ${withValueReplaced('filters', name, from, to)}`.execute(
    db,
  );
}

export const followTaxonomy = [
  skillsMerged.subscribe({
    name: 'career.merge-skills',
    inTransaction: true,
    run: (ctx, { fromId, intoId }) => replaceValue(ctx, 'skills', String(fromId), String(intoId)),
  }),
  jobFamilyRenamed.subscribe({
    name: 'career.rename-family',
    inTransaction: true,
    async run(ctx, names) {
      const [from, to] = [familyAsValue(names.from), familyAsValue(names.to)];
      await replaceValue(ctx, 'jobFamily', from, to);
      await renameWishedFamily(ctx, from, to);
    },
  }),
];
