import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/passports.ts';
import { suggestFromText } from '#modules/detection/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { passportLimits } from '#rules/passports.ts';
import { refuseFutureDay, refuseIfFull } from './own-entries.ts';

type Fields = CheckedInput<typeof contract.addExperience>;

const suggestSkillsFrom = (ctx: UserContext, { title, description }: Fields) =>
  suggestFromText(ctx, {
    personId: ctx.actor.id,
    source: 'experience',
    originName: title,
    text: `${title}\n\n${description}`,
  });

export async function storeExperience(outer: UserContext, fields: Fields) {
  await refuseFutureDay(outer, 'startedOn', fields.startedOn);
  return transaction(outer, async (ctx) => {
    await refuseIfFull(ctx, 'workExperiences', passportLimits.experiences);
    return ctx.db
      .insertInto('workExperiences')
      .values({ ...fields, personId: ctx.actor.id })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

export async function addExperience(ctx: UserContext, fields: Fields) {
  const experience = await storeExperience(ctx, fields);
  await suggestSkillsFrom(ctx, fields);
  return experience;
}

export async function updateExperience(
  ctx: UserContext,
  { id, ...fields }: Fields & { id: number },
) {
  await refuseFutureDay(ctx, 'startedOn', fields.startedOn);
  const experience = found(
    await ctx.db
      .updateTable('workExperiences')
      .set(fields)
      .where((eb) => eb.and({ id, personId: ctx.actor.id }))
      .returningAll()
      .executeTakeFirst(),
  );
  await suggestSkillsFrom(ctx, fields);
  return experience;
}

export async function removeExperience(ctx: UserContext, { id }: { id: number }): Promise<void> {
  const own = ctx.db
    .deleteFrom('workExperiences')
    .where((eb) => eb.and({ id, personId: ctx.actor.id }));
  found(await own.returning('id').executeTakeFirst());
}
