import { sql } from 'kysely';
import type { MentorCard } from '#contract/mentors.ts';
import { explainMatch } from '#modules/matching/api.ts';
import type { UserContext } from '#platform/context.ts';
import { isAnyOf, namedOrNull } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { isNamedBy } from '#platform/slug.ts';
import { computeMatch } from '#rules/match.ts';
import { isMentor, isTakingRequests } from './policy.ts';
import { languagesOf, offeredLevels, tieBreakers, zoneOf } from './rank.ts';
import { readOffers } from './read-offers.ts';
import { getSetup, type Setup } from './setup.ts';
import { readWishes, type Asked, type Wishes } from './wishes.ts';

const selectMentors = ({ db }: UserContext) =>
  db
    .selectFrom('mentors as mentor')
    .innerJoin('people as person', 'person.id', 'mentor.id')
    .where(isMentor);

/** The actor's waiting requests and running mentorships as a mentee. Someone who acts as them is not told of any. */
export const openMentorships = ({ actor }: UserContext) =>
  sql`(select * from mentorships where mentee_id = ${actor.impersonatorId ? null : actor.id} and closed_at is null) as own`;

function readLevels(ctx: UserContext, setup: Setup, { requirements }: Wishes, ids: number[]) {
  const skillIds = requirements.flatMap(({ skillId, relatedSkillIds }) => [
    skillId,
    ...relatedSkillIds,
  ]);
  return ctx.db
    .selectFrom(offeredLevels(ctx, setup, skillIds, isAnyOf('personId', ids)).as('held'))
    .selectAll()
    .execute();
}

/** These mentors, each with the reasons why they would suit the actor. */
export async function describeMentors(
  ctx: UserContext,
  setup: Setup,
  wishes: Wishes,
  ids: number[],
) {
  const people = await selectMentors(ctx)
    .leftJoin('locations as location', 'location.id', 'person.locationId')
    .leftJoin('orgUnits as unit', 'unit.id', 'person.unitId')
    .select([
      'person.id',
      'person.name',
      'jobTitle',
      namedOrNull('location').as('location'),
      namedOrNull('unit').as('department'),
      zoneOf(wishes).as('timeZone'),
      languagesOf(setup, wishes).as('spoken'),
      (await tieBreakers(ctx, setup, wishes)).hours.as('hours'),
      isTakingRequests.as('isTakingRequests'),
      sql<MentorCard['mentorship']>`(
        select json_build_object('id', id, 'state', state) from ${openMentorships(ctx)} where mentor_id = mentor.id
      )`.as('mentorship'),
    ])
    .where(isAnyOf('mentor.id', ids))
    .execute();
  const offers = await readOffers(ctx, setup, ids);
  const levels = await readLevels(ctx, setup, wishes, ids);

  return people.flatMap(({ spoken, hours, ...person }) => {
    const offer = offers.get(person.id);
    if (!offer) return [];
    const held = levels.filter(({ personId }) => personId === person.id);
    const match = computeMatch(
      wishes.requirements,
      new Map(held.map(({ skillId, level }) => [skillId, level])),
    );
    const helpful = (match?.lines ?? [])
      .filter(({ credit }) => credit > 0)
      .toSorted((a, b) => b.points - a.points);
    const namesOf = (lines: typeof helpful) => lines.map(({ requirement }) => requirement.name);
    const allLanguages = [...new Set(spoken)];
    const reasons = {
      skills: namesOf(helpful.filter(({ heldLevel }) => heldLevel > 0)),
      relatedSkills: namesOf(helpful.filter(({ heldLevel }) => heldLevel === 0)),
      topics: offer.topics.filter(({ id }) => wishes.topics.includes(id)).map(({ name }) => name),
      languages: allLanguages.filter((tag) => wishes.languages.includes(tag)),
      hours,
    };
    return { ...offer, ...person, allLanguages, held, reasons };
  });
}

export async function getMentor(ctx: UserContext, { slug, ...asked }: Asked & { slug: string }) {
  const { id } = found(
    await selectMentors(ctx)
      .select('mentor.id')
      .where(isNamedBy('mentor', slug))
      .executeTakeFirst(),
  );
  const setup = await getSetup(ctx);
  const wishes = await readWishes(ctx, setup, asked);
  const mentor = found((await describeMentors(ctx, setup, wishes, [id]))[0]);
  // The evidence for a level, such as a manager's rating, stays with the mentor.
  const held = new Map(mentor.held.map((skill) => [skill.skillId, { ...skill, evidence: [] }]));
  const isOwn = id === ctx.actor.id;
  return {
    ...mentor,
    isOwn,
    mayRequest: !isOwn && !mentor.mentorship && mentor.isTakingRequests && mentor.freePlaces > 0,
    explanation: await explainMatch(ctx, wishes.requirements, held),
  };
}
