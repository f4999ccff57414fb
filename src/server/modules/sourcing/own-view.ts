import { findHeldSkills } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, isAnyOf } from '#platform/db/sql.ts';
import { disclosedSkills, selectPeople } from './disclosure.ts';
import { isSourced } from './screening.ts';

export async function getRecruiterView(ctx: UserContext) {
  const person = await selectPeople(ctx)
    .select(isSourced.as('isSourced'))
    .where('people.id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  const held = disclosedSkills(await findHeldSkills(ctx, ctx.actor.id));
  const names = await ctx.db
    .selectFrom('skills')
    .select(['id', 'name'])
    .where(isAnyOf('id', [...held.keys()]))
    .orderBy(byName('name'))
    .execute();
  const skills = names.flatMap((skill) => {
    const details = held.get(skill.id);
    return details ? [{ ...skill, ...details }] : [];
  });
  return { isSourced: person.isSourced, person, skills };
}

export async function setSourced(
  { db, actor }: UserContext,
  input: { isSourced: boolean },
): Promise<void> {
  const change = input.isSourced
    ? db.deleteFrom('unsourcedPeople').where('personId', '=', actor.id)
    : db
        .insertInto('unsourcedPeople')
        .values({ personId: actor.id })
        .onConflict((conflict) => conflict.doNothing());
  await change.execute();
}
