import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/mentors.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { mentorshipLimits } from '#rules/mentorship.ts';
import { isTakingRequests, lockLists } from './policy.ts';
import { byList, selectOptions } from './setup.ts';

export async function getOverview(ctx: Context) {
  const options = await selectOptions(ctx)
    .select([
      'version',
      sql<number>`(select count(*) from mentor_options where option_id = option.id)`.as(
        'mentorCount',
      ),
    ])
    .execute();
  const totals = await ctx.db
    .selectFrom('mentors as mentor')
    .innerJoin('people as person', 'person.id', 'mentor.id')
    .select([
      sql<number>`count(*)`.as('mentors'),
      sql<number>`coalesce(sum(capacity - places_taken), 0)`.as('freePlaces'),
      ...(['active', 'ended'] as const).map((state) =>
        sql<number>`(select count(*) from mentorships where state = ${state})`.as(state),
      ),
    ])
    .where(isTakingRequests)
    .executeTakeFirstOrThrow();
  return { ...totals, lists: byList(options) };
}

/** Runs a change to the lists, which it is given as they are, while no profile is being saved. */
const changeLists = <Result>(
  outer: Context,
  change: (ctx: Context, options: Option[]) => Promise<Result>,
) =>
  transaction(outer, async (ctx) => {
    await lockLists(ctx);
    return change(ctx, await readOptions(ctx));
  });

const readOptions = (ctx: Context) => selectOptions(ctx).select(['position', 'version']).execute();
type Option = Awaited<ReturnType<typeof readOptions>>[number];

function refuseTakenName(others: Option[], name: string) {
  if (others.some((other) => nameKey(other.name) === nameKey(name)))
    throw invalidField('name', 'nameTaken');
}

export const addOption = (
  outer: Context,
  { list, name, description }: CheckedInput<typeof contract.addMentorshipOption>,
) =>
  changeLists(outer, async (ctx, options) => {
    const others = byList(options)[list];
    const max = mentorshipLimits.optionsPerList;
    if (others.length >= max) throw new Problem('mentorListFull', { max });
    refuseTakenName(others, name);
    await recordAudit(ctx, 'mentorship.entry_added', { details: { list, name } });
    const position = (others.at(-1)?.position ?? 0) + 1;
    return ctx.db
      .insertInto('mentorshipOptions')
      .values({ list, name, nameKey: nameKey(name), description, position })
      .returning('id')
      .executeTakeFirstOrThrow();
  });

export const updateOption = (
  outer: Context,
  { id, name, description, version }: CheckedInput<typeof contract.updateMentorshipOption>,
) =>
  changeLists(outer, async (ctx, options) => {
    const { list, ...before } = found(options.find((option) => option.id === id));
    if (before.version !== version) throw new Problem('editConflict');
    refuseTakenName(
      byList(options)[list].filter((other) => other.id !== id),
      name,
    );
    await recordAudit(ctx, 'mentorship.entry_changed', { details: { list, name } });
    await ctx.db
      .updateTable('mentorshipOptions')
      .set({ name, nameKey: nameKey(name), description, version: version + 1 })
      .where('id', '=', id)
      .execute();
  });

export const removeOption = (outer: Context, { id }: { id: number }) =>
  changeLists(outer, async (ctx, options) => {
    const { list, name } = found(options.find((option) => option.id === id));
    await recordAudit(ctx, 'mentorship.entry_removed', { details: { list, name } });
    await ctx.db.deleteFrom('mentorOptions').where('optionId', '=', id).execute();
    await ctx.db
      .updateTable('mentorshipOptions')
      .set({ isRemoved: true })
      .where('id', '=', id)
      .execute();
  });

export const orderOptions = (
  outer: Context,
  { list, ids }: CheckedInput<typeof contract.orderMentorshipOptions>,
) =>
  changeLists(outer, async (ctx, options) => {
    const present = byList(options)[list];
    if (present.length !== ids.length || present.some(({ id }) => !ids.includes(id)))
      throw new Problem('editConflict');
    await ctx.db
      .updateTable('mentorshipOptions')
      .set({ position: sql`array_position(${ids}::bigint[], id)` })
      .where(isAnyOf('id', ids))
      .execute();
  });
