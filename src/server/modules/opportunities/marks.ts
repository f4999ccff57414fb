import type * as contract from '#contract/career.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { readSetting } from '#modules/org/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { openCatalogue } from './search/catalogue.ts';
import { findStanding } from './search/search.ts';
import { maxAspirations } from './settings.ts';

export const findAspirations = ({ db }: UserContext, personId: number) =>
  db
    .selectFrom('careerMarks')
    .select(['itemId as roleId', 'isShared'])
    .where('personId', '=', personId)
    .where('mark', '=', 'aspire')
    .orderBy('createdAt')
    .orderBy('itemId')
    .execute();

export function addMark(
  outer: UserContext,
  { type, id, mark, isShared }: CheckedInput<typeof contract.addMark>,
): Promise<void> {
  if (mark === 'aspire' && type !== 'job_role') throw invalidField('mark', 'onlyRolesAreAspired');
  if (mark !== 'aspire' && isShared) throw invalidField('isShared', 'onlyAspirationsAreShared');
  const personId = outer.actor.id;

  return transaction(outer, async (ctx) => {
    await lock(ctx.db, `career marks ${personId}`);
    const { isAspired } = await findStanding(ctx, await openCatalogue(ctx, type), id);
    if (mark === 'aspire' && !isAspired) {
      const max = await readSetting(ctx, maxAspirations);
      if ((await findAspirations(ctx, personId)).length >= max)
        throw new Problem('tooManyAspirations', { max });
    }
    await ctx.db
      .insertInto('careerMarks')
      .values({ personId, type, itemId: id, mark, isShared, createdAt: ctx.clock.now() })
      .onConflict((conflict) =>
        isShared === undefined
          ? conflict.doNothing()
          : conflict.columns(['personId', 'type', 'mark', 'itemId']).doUpdateSet({ isShared }),
      )
      .execute();
  });
}

export async function removeMark(
  { db, actor }: UserContext,
  { type, id, mark }: CheckedInput<typeof contract.removeMark>,
) {
  const removed = await db
    .deleteFrom('careerMarks')
    .where((where) => where.and({ personId: actor.id, type, mark, itemId: id }))
    .returning('isShared')
    .executeTakeFirst();
  return { wasShared: removed?.isShared ?? false };
}
