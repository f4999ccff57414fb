import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/mentors.ts';
import { actorName } from '#modules/people/api.ts';
import { checkSkills, findHeldSkills } from '#modules/skills/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { slugFor } from '#platform/slug.ts';
import { searchVector } from '#platform/text-search.ts';
import { fieldError } from '#rules/field-errors.ts';
import { mentorFields, mentorLists } from '#rules/mentorship.ts';
import { close } from './close.ts';
import { lockLists, lockMentor } from './policy.ts';
import { readOffer } from './read-offers.ts';
import { getSetup, type Setup } from './setup.ts';

type Profile = CheckedInput<typeof contract.saveMentorProfile>;

export const getOwnProfile = async (ctx: UserContext) => ({
  profile: (await readOffer(ctx, await getSetup(ctx), ctx.actor.id)) ?? null,
});

const findOwnRow = ({ db, actor }: UserContext) =>
  db.selectFrom('mentors').selectAll().where('id', '=', actor.id).executeTakeFirst();

function checkFields({ fields, lists }: Setup, profile: Profile) {
  const errors = mentorFields.flatMap((field) => {
    const isGiven = profile[field].length > 0;
    if (fields[field] === 'required' && !isGiven) return fieldError(field, 'required');
    return fields[field] === 'hidden' && isGiven ? fieldError(field, 'fieldNotUsed') : [];
  });
  if (errors.length > 0) throw new Problem('invalidInput', {}, errors);
  for (const list of mentorLists)
    if (!profile[list].every((id) => lists[list].some((option) => option.id === id)))
      throw invalidField(list, 'unknownItem');
}

async function replaceSkills(ctx: UserContext, ids: number[]) {
  const mentorId = ctx.actor.id;
  const before = await ctx.db
    .selectFrom('mentorSkills')
    .select('skillId')
    .where('mentorId', '=', mentorId)
    .execute();
  await checkSkills(
    ctx,
    'skills',
    ids,
    before.map(({ skillId }) => skillId),
  );
  const held = await findHeldSkills(ctx, mentorId);
  if (ids.some((id) => !held.get(id)?.level)) throw invalidField('skills', 'skillNotHeld');

  await ctx.db.deleteFrom('mentorSkills').where('mentorId', '=', mentorId).execute();
  if (ids.length > 0)
    await ctx.db
      .insertInto('mentorSkills')
      .values(ids.map((skillId) => ({ mentorId, skillId })))
      .execute();
}

async function replaceOptions({ db, actor }: UserContext, { lists }: Setup, profile: Profile) {
  const shownIds = mentorLists.flatMap((list) => lists[list].map(({ id }) => id));
  await db
    .deleteFrom('mentorOptions')
    .where('mentorId', '=', actor.id)
    .where(isAnyOf('optionId', shownIds))
    .execute();
  const rows = mentorLists.flatMap((list) =>
    profile[list].map((optionId) => ({ mentorId: actor.id, optionId })),
  );
  if (rows.length > 0) await db.insertInto('mentorOptions').values(rows).execute();
}

export function saveProfile(outer: UserContext, profile: Profile) {
  return transaction(outer, async (ctx) => {
    const { id } = ctx.actor;
    await lockLists(ctx, 'shared');
    await lockMentor(ctx, id);
    const [setup, before] = [await getSetup(ctx), await findOwnRow(ctx)];
    if (profile.version !== (before?.version ?? 0)) throw new Problem('editConflict');
    checkFields(setup, profile);
    if (before && profile.capacity < before.placesTaken)
      throw invalidField('capacity', 'belowPlacesTaken', { taken: before.placesTaken });

    const { description } = setup.fields.description === 'hidden' ? (before ?? profile) : profile;
    const { languages } = setup.fields.languages === 'hidden' ? (before ?? profile) : profile;
    const row = {
      description,
      languages,
      search: searchVector('', description),
      capacity: profile.capacity,
      version: profile.version + 1,
    };
    const slug = before?.slug ?? slugFor(await actorName(ctx), 'mentor');
    await ctx.db
      .insertInto('mentors')
      .values({ ...row, id, slug, createdAt: ctx.clock.now() })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    if (setup.fields.skills !== 'hidden') await replaceSkills(ctx, profile.skills);
    await replaceOptions(ctx, setup, profile);
    return { slug };
  });
}

export async function pause({ db, actor }: UserContext, { isPaused }: { isPaused: boolean }) {
  const own = db.updateTable('mentors').set({ isPaused }).where('id', '=', actor.id);
  found(await own.returning('id').executeTakeFirst());
}

export function removeProfile(outer: UserContext): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockMentor(ctx, ctx.actor.id);
    if (found(await findOwnRow(ctx)).placesTaken > 0) throw new Problem('mentorHasMentees');
    const waiting = await ctx.db
      .selectFrom('mentorships')
      .selectAll()
      .where((eb) => eb.and({ mentorId: ctx.actor.id, state: 'requested' }))
      .execute();
    for (const request of waiting) await close(ctx, request, 'declined', { by: 'mentor' });
    await ctx.db.deleteFrom('mentors').where('id', '=', ctx.actor.id).execute();
  });
}
