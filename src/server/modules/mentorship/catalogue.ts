import { sql } from 'kysely';
import type { CareerSearch } from '#contract/career-search.ts';
import {
  capacityFacet,
  searchCatalogue,
  skillFacet,
  treeFacet,
  type Catalogue,
} from '#modules/opportunities/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { searchVector, sharesWordWithTitle } from '#platform/text-search.ts';
import { mentorLists, type MentorList } from '#rules/mentorship.ts';
import { isMentor, isTakingRequests } from './policy.ts';
import { languagesOf, matchOf, tieBreakers, zoneOf } from './rank.ts';
import { describeMentors, openMentorships } from './read-mentors.ts';
import { getSetup, type Setup } from './setup.ts';
import { readUsual, readWishes } from './wishes.ts';

const mentors = sql`mentors mentor join people person using (id)`;
/** For facets. Left to itself, the planner reads all the people for each one. */
const lookedUp = sql`mentors mentor cross join lateral (
  select unit_id, location_id, language from people where people.id = mentor.id offset 0
) person`;
const locatedAt = sql`select id, location_id as value from ${lookedUp} where location_id is not null`;

/** Selects the `id` of a mentor and, as `value`, each skill that they are found by. Evidence is looked up in the order of its index. */
function offeredSkills({ clock }: Context, { fields }: Setup) {
  const evidence = sql`skill_evidence where (expires_at is null or expires_at > ${clock.now()})`;
  return fields.skills === 'hidden'
    ? sql`select distinct person_id as id, skill_id as value from ${evidence} and person_id in (select id from mentors)`
    : sql`select mentor_id as id, skill_id as value from (select * from mentor_skills order by skill_id, mentor_id) offer
        where (mentor_id, skill_id) in (select person_id, skill_id from ${evidence})`;
}

/**
 * The words of all that a profile shows, less those of the skills that have none of `q`'s. They are gathered for each search, so
 * that no renaming can outdate them.
 */
function wordsOf(ctx: Context, setup: Setup, q: string) {
  const options = Object.values(setup.lists)
    .flat()
    .map(({ id, name }) => ({ id, words: searchVector('', name) }));
  return sql`concat_ws(' ', person.search, ${setup.fields.description === 'hidden' ? sql`null` : sql`mentor.search`}, (
    select string_agg(ts_filter(search, '{a}')::text, ' ') from (${offeredSkills(ctx, setup)}) as offered
    join skills on skills.id = value where offered.id = mentor.id
      and (value in (select id from skills where ${sharesWordWithTitle('search', q)})) is true
  ), (
    select string_agg(words, ' ') from mentor_options
    join ${inputRows(options, { id: 'bigint', words: 'text' })} on input.id = option_id where mentor_id = mentor.id
  ))::tsvector`;
}

const facetOfList = {
  programs: 'program',
  topics: 'topics',
  durations: 'durations',
  types: 'types',
} as const satisfies Record<MentorList, string>;

export const mentorCatalogue: Catalogue = {
  type: 'mentorship',
  buckets: ['all', 'bookmarked', 'applied', 'dismissed'],
  locatedAt,
  facets: {
    locations: treeFacet('locations', locatedAt),
    units: treeFacet('orgUnits', sql`select id, unit_id as value from ${lookedUp}`),
    timezone: { of: sql`item.time_zone` },
    capacity: capacityFacet,
  },
  async moreFacets(ctx) {
    const setup = await getSetup(ctx);
    const spoken = languagesOf(setup, { usual: await readUsual(ctx) });
    const facets: Catalogue['facets'] = {
      skills: skillFacet(offeredSkills(ctx, setup)),
      languages: { pairs: sql`select distinct id, unnest(${spoken}) as value from ${lookedUp}` },
    };
    for (const list of mentorLists.filter((name) => setup.fields[name] !== 'hidden'))
      facets[facetOfList[list]] = {
        names: sql`select id, name from mentorship_options`,
        pairs: sql`
          select mentor_id as id, option_id as value from mentor_options
          where option_id in (select id from mentorship_options where list = ${list})
        `,
      };
    return facets;
  },
  async items(ctx, filters) {
    const setup = await getSetup(ctx);
    const wishes = await readWishes(ctx, setup, filters);
    const { credits, score } = matchOf(ctx, setup, wishes);
    const { topics, language, hours } = await tieBreakers(ctx, setup, wishes);
    return sql`
      select id, person.name as title, ${filters.q ? wordsOf(ctx, setup, filters.q) : sql`person.search`} as search,
        ${score} as score, mentor.created_at as listed_at, capacity - places_taken as openings,
        (${isTakingRequests} and id <> ${ctx.actor.id}) as is_listed,
        id in (select mentor_id from ${openMentorships(ctx)}) as is_applied,
        ${zoneOf(wishes)} as time_zone, ${topics} as shared_topics, ${language} as shares_language, ${hours} as shared_hours
      from ${mentors} left join ${credits} as credits using (id) where ${isMentor}
    `;
  },
  afterScore: sql`item.shared_topics desc, item.shares_language desc, item.shared_hours desc`,
};

export const searchMentors = (ctx: UserContext, input: CareerSearch) =>
  searchCatalogue(ctx, mentorCatalogue, input, async (ids) => {
    const setup = await getSetup(ctx);
    return describeMentors(ctx, setup, await readWishes(ctx, setup, input), ids);
  });
