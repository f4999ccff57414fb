// The pieces by which mentors are ordered, over `mentors as mentor` joined to `people as person`.
import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import { creditsOf, scoreSum, sumCredits } from '#modules/matching/api.ts';
import { currentLevels } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { inputRows, isAnyOf, jsonb } from '#platform/db/sql.ts';
import { sharedWorkingHours } from '#rules/mentorship.ts';
import type { Setup } from './setup.ts';
import type { Wishes } from './wishes.ts';

/** The levels that mentors are found by, among these skills: of those they offer, or of all where profiles name none. */
export function offeredLevels(
  ctx: Context,
  { fields }: Setup,
  skillIds: number[],
  among = sql`true`,
) {
  const isOffered =
    fields.skills === 'hidden'
      ? sql`person_id in (select id from mentors)`
      : sql`(person_id, skill_id) in (select mentor_id, skill_id from mentor_skills where ${isAnyOf('skillId', skillIds)})`;
  return currentLevels(ctx, sql`${isAnyOf('skillId', skillIds)} and ${isOffered} and ${among}`);
}

/** `credits` is to be left-joined under that name, by the mentor's id. */
export function matchOf(ctx: Context, setup: Setup, { requirements }: Wishes) {
  const sources = requirements.flatMap(({ skillId, relatedSkillIds, isRequired, level }) =>
    [skillId, ...relatedSkillIds].map((sourceId) => ({ skillId, sourceId, isRequired, level })),
  );
  const columns = { skillId: 'bigint', sourceId: 'bigint', isRequired: 'boolean', level: 'int' };
  const best = (isSource: 'true' | 'false') =>
    sql`coalesce(max(held.level) filter (where (source_id = input.skill_id) = ${sql.raw(isSource)}), 0)`;
  const levels = offeredLevels(
    ctx,
    setup,
    sources.map(({ sourceId }) => sourceId),
  );
  const required = requirements.filter(({ isRequired }) => isRequired).length;
  return {
    credits: sumCredits(sql`
      select person_id as id, is_required, ${creditsOf(best('true'), best('false'), sql`input.level`)} as credit
      from ${inputRows(sources, columns)} join ${levels} as held on held.skill_id = source_id
      group by person_id, input.skill_id, is_required, input.level
    `),
    score: scoreSum(sql.lit(required), sql.lit(requirements.length - required)),
  };
}

export const zoneOf = ({ usual }: Pick<Wishes, 'usual'>) =>
  sql<string>`coalesce(person.time_zone, ${usual.timeZone})`;

/** The language of their account, and any others on their profile. */
export const languagesOf = ({ fields }: Setup, { usual }: Pick<Wishes, 'usual'>) =>
  sql<string[]>`array_prepend(
    split_part(coalesce(person.language, ${usual.language}), '-', 1),
    ${fields.languages === 'hidden' ? sql`'{}'::text[]` : sql`mentor.languages`}
  )`;

/** Worked out here for each zone, since the database may not know a zone by the name that a browser gave it. */
async function hoursByZone(ctx: Context, wishes: Wishes) {
  const zones = await ctx.db
    .selectFrom('mentors')
    .innerJoin('people as person', 'person.id', 'mentors.id')
    .select(zoneOf(wishes).as('zone'))
    .distinct()
    .execute();
  const now = Temporal.Instant.fromEpochMilliseconds(ctx.clock.now().getTime());
  const offsetOf = (zone: string) => now.toZonedDateTimeISO(zone).offsetNanoseconds / 3.6e12;
  const own = offsetOf(wishes.timeZone);
  return Object.fromEntries(
    zones.map(({ zone }) => [zone, sharedWorkingHours(own, offsetOf(zone))]),
  );
}

/** What orders mentors whose scores are equal. */
export async function tieBreakers(ctx: Context, setup: Setup, wishes: Wishes) {
  const hours = jsonb(await hoursByZone(ctx, wishes));
  return {
    topics: sql<number>`(
      select count(*) from mentor_options where mentor_id = mentor.id and ${isAnyOf('optionId', wishes.topics)}
    )`,
    language: sql<boolean>`(${languagesOf(setup, wishes)} && ${wishes.languages}::text[])`,
    hours: sql<number>`coalesce((${hours} ->> ${zoneOf(wishes)})::float8, 0)`,
  };
}
