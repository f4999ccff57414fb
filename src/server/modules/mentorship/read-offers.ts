import { sql } from 'kysely';
import { currentLevels } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, isAnyOf } from '#platform/db/sql.ts';
import { forEach, mentorLists } from '#rules/mentorship.ts';
import type { Setup } from './setup.ts';

/** What these mentors offer, by id, in the fields that are shown. */
export async function readOffers(ctx: Context, { fields, lists }: Setup, ids: number[]) {
  const mentors = await ctx.db
    .selectFrom('mentors')
    .selectAll()
    .select(
      sql<
        number[]
      >`to_json(array(select option_id from mentor_options where mentor_id = mentors.id))`.as(
        'optionIds',
      ),
    )
    .where(isAnyOf('id', ids))
    .execute();
  const skills = await ctx.db
    .selectFrom('mentorSkills as offered')
    .innerJoin('skills', 'skills.id', 'offered.skillId')
    .innerJoin(currentLevels(ctx, isAnyOf('personId', ids)).as('held'), (join) =>
      join.onRef('held.personId', '=', 'mentorId').onRef('held.skillId', '=', 'offered.skillId'),
    )
    .select(['mentorId', 'skills.id', 'name', 'level', 'isVerified'])
    .where(isAnyOf('mentorId', fields.skills === 'hidden' ? [] : ids))
    .orderBy('level', 'desc')
    .orderBy(byName('name'))
    .execute();

  return new Map(
    mentors.map(({ id, slug, optionIds, capacity, isPaused, version, ...mentor }) => [
      id,
      {
        ...forEach(mentorLists, (list) =>
          lists[list].filter((option) => optionIds.includes(option.id)),
        ),
        description: fields.description === 'hidden' ? '' : mentor.description,
        skills: skills.filter(({ mentorId }) => mentorId === id),
        languages: fields.languages === 'hidden' ? [] : mentor.languages,
        freePlaces: capacity - mentor.placesTaken,
        slug,
        capacity,
        isPaused,
        version,
      },
    ]),
  );
}

export const readOffer = async (ctx: Context, setup: Setup, id: number) =>
  (await readOffers(ctx, setup, [id])).get(id);
