import type { Updateable } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/profiles.ts';
import { findGroup } from '#modules/groups/api.ts';
import { readSetting, switchSetting } from '#modules/org/api.ts';
import { updatePerson } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { invalidField, Problem, refuseTaken } from '#platform/problem.ts';

export const mayEditOwnName = switchSetting('mayEditOwnName', 'people', false);

export async function saveProfile(
  { db }: Context,
  personId: number,
  changes: Updateable<Tables['profiles']>,
) {
  await db
    .insertInto('profiles')
    .values({ ...changes, personId })
    .onConflict((conflict) => conflict.column('personId').doUpdateSet({ ...changes, personId }))
    .execute();
}

export function updateProfile(
  outer: UserContext,
  { firstName, lastName, ...changes }: CheckedInput<typeof contract.updateProfile>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    if (firstName !== undefined || lastName !== undefined) {
      if (!(await readSetting(ctx, mayEditOwnName))) throw new Problem('nameIsFixed');
      await updatePerson(ctx, ctx.actor.id, { firstName, lastName });
    }
    if (changes.defaultGroupId && !(await findGroup(ctx, changes.defaultGroupId)).role)
      throw invalidField('defaultGroupId', 'unknownItem');

    await saveProfile(ctx, ctx.actor.id, changes).catch(refuseTaken('handle'));
  });
}

export const markOnboarded = (ctx: Context, personId: number) =>
  saveProfile(ctx, personId, { onboardedAt: ctx.clock.now() });
