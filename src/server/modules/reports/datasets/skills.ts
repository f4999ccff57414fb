import { sql } from 'kysely';
import { isListed, maySeePeople } from '#modules/skill-directory/api.ts';
import { currentLevels } from '#modules/skills/api.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { isAnalysed, isAnalyst, isInOwnGroup, isInTeam, findPeopleWho } from '../policy.ts';
import { flagOf, type SourceOf } from './field.ts';
import { byPersonName } from './people.ts';

/** Levels, and never their evidence, so no peer's rating shows. A group's leader sees what the skills directory shows any colleague. */
export const skillsSource: SourceOf<'skills'> = async (ctx, { filters, measures, sort }) => {
  const isListedMember = (await maySeePeople(ctx))
    ? sql`(${isInOwnGroup(ctx, 'person.id')} and ${isListed('person.id')})`
    : sql`false`;
  const isOwn = sql`${isAnalysed(ctx, 'person.id')} or ${isInTeam(ctx, 'person.id')} or ${isListedMember}`;
  const ownIds = isAnalyst(ctx) ? undefined : await findPeopleWho(ctx, isOwn);
  const isSeen = (column: string) => (ownIds ? isAnyOf(column, ownIds) : sql`true`);
  // Working levels out person by person finds a first page at once. For all of them it is slower.
  const readsMost =
    measures.length > 0 ||
    (sort !== null && sort.column !== 'person') ||
    filters.some(({ field }) => field === 'skill');
  const levels = readsMost
    ? sql`join ${currentLevels(ctx, isSeen('personId'))} as held on held.person_id = person.id`
    : sql`cross join lateral ${currentLevels(ctx, sql`person_id = person.id`)} as held`;

  return {
    from: sql`people person ${levels}
      left join skills skill on skill.id = held.skill_id
      left join proficiency_levels proficiency on proficiency.level = held.level`,
    isVisible: isSeen('person.id'),
    fields: {
      skill: {
        value: sql`skill.name`,
        id: sql`held.skill_id`,
        isAmong: (ids) =>
          sql`held.skill_id = any(array(select coalesce(merged_into, id) from skills where ${isAnyOf('id', ids)}))`,
      },
      level: { value: sql`proficiency.name`, rank: sql`held.level` },
      levelNumber: { value: sql`held.level` },
      isVerified: flagOf(sql`held.is_verified`),
    },
    order: [...byPersonName, sql`held.skill_id`],
  };
};
