import { sql } from 'kysely';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { showsSection } from '#modules/profiles/api.ts';
import { currentLevels, defaultLevel } from '#modules/skills/api.ts';
import { isBlocked } from '#modules/social/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { feedLimits, type ReasonKind } from '#rules/feed.ts';
import { isChosenFreely } from './popular.ts';
import { allOf, entry, isOnOffer, selectOffered, type Sql } from './shelf.ts';
import { featured, followedPeople, following, latest, popular } from './sources.ts';

/** What each reason adds to a card's score. The last three need nothing of the person, and so fill a first day. */
const weights = {
  goal: 6,
  aspiration: 5,
  role: 4,
  channel: 3,
  colleagues: 2.5,
  author: 2.5,
  liked: 2,
  featured: 1.5,
  popular: 1,
  newest: 0.5,
} satisfies Partial<Record<ReasonKind, number>>;

const weightOf = sql`case kind ${sql.join(
  Object.entries(weights).map(
    ([kind, weight]) => sql`when ${sql.lit(kind)} then ${sql.lit(weight)}`,
  ),
  sql` `,
)} end`;

const [skillsHeeded, cardsPerSkill, cardsPerSource, colleaguesHeeded] = [30, 3, 30, 50].map(
  (most) => sql.lit(most),
);

/** What the person has begun, owes, or has turned down. */
const selectKnown = ({ actor: { id } }: UserContext) => sql`
  select card_id from enrolments where person_id = ${id}
  union all select card_id from duties where person_id = ${id} and status = 'open'
  union all select card_id from dismissed_recommendations where person_id = ${id}
`;
const isKnown = sql`card_id = any((select ids from known)::bigint[])`;

/** For each skill in which the person is below an aim, the few cards that come nearest to that aim. */
async function closingGaps(ctx: UserContext) {
  const { id } = ctx.actor;
  const level = sql`coalesce(level, ${await defaultLevel(ctx)})`;
  const aspired = sql`select item_id from career_marks where person_id = ${id} and type = 'job_role' and mark = 'aspire'`;
  const gaps = sql`
    select * from (
      select distinct on (skill_id) skill_id, kind, aim.level as aim, coalesce(held.level, 0) as held, is_required from (
        select skill_id, 'goal' as kind, level, true as is_required from learning_goals where person_id = ${id}
        union all
        select skill_id, 'aspiration', ${level}, is_required from job_role_skills
        where role_id in (${aspired}) and is_required and ${await isFeatureOpen(ctx, 'careerGrowth')}
        union all
        select skill_id, 'role', ${level}, is_required from job_role_skills where role_id = (select job_role_id from people where id = ${id})
      ) as aim
      left join ${currentLevels(ctx, sql`person_id = ${id}`)} as held using (skill_id)
      where aim.level > coalesce(held.level, 0) and exists (select from card_skills where skill_id = aim.skill_id)
      order by skill_id, ${weightOf} desc
    ) as gap
    order by is_required desc, ${weightOf} desc, skill_id limit ${skillsHeeded}
  `;
  return sql`
    select card_id, null::timestamptz as at, rank, gap.kind, skills.name, '' as message
    from (${gaps}) as gap join skills on skills.id = skill_id, lateral (
      select card_id, (-abs(step - aim))::float8 as rank from (select level as step from proficiency_levels where level > held) as steps, lateral (
        select card_id from card_skills join cards card on card.id = card_id
        where skill_id = gap.skill_id and level = step and not ${isKnown} and ${isOnOffer(ctx)}
        order by card_id desc limit ${cardsPerSkill}
      ) as taught
      order by rank desc, card_id desc limit ${cardsPerSkill}
    ) as best
  `;
}

/** What several people with the same job role, or failing one in the same department, have lately chosen to finish. */
function finishedByColleagues(ctx: UserContext) {
  const own = (column: string) =>
    sql`(select ${sql.ref(column)} from people where id = ${ctx.actor.id})`;
  const colleagues = (isAlike: Sql) =>
    sql`(select id from people where ${isAlike} and id <> ${ctx.actor.id} and status <> 'left' order by id limit ${colleaguesHeeded})`;
  const crowd = sql`count(distinct person_id)`;
  return sql`
    select ${entry({ cardId: sql`card_id`, rank: crowd, kind: 'colleagues' })} from completions done
    where person_id = any(array(
      ${colleagues(sql`job_role_id = ${own('jobRoleId')}`)}
      union all ${colleagues(sql`${own('jobRoleId')} is null and unit_id = ${own('unitId')}`)}
    )) and completed_at > ${fromNow(ctx.clock, -180, 'days')} and ${isChosenFreely}
    group by card_id having ${crowd} >= ${sql.lit(feedLimits.smallestCrowd)}
  `;
}

const likedByFollowed = (ctx: UserContext) => sql`
  select ${entry({ cardId: sql`card_id`, at: sql`liked.created_at`, kind: 'liked', name: sql`person.name` })}
  from card_likes liked join people person on person.id = person_id
  where person_id in (${followedPeople(ctx)}) and not ${isBlocked} and ${showsSection('activity')}
`;

/**
 * A card's score is the sum of its different reasons, and the weightiest is given as why. Each further card with that same
 * reason counts for less, so that one skill or channel does not fill the page.
 */
export async function recommended(ctx: UserContext) {
  const best = (source: Sql, kind?: ReasonKind) => sql`
    select card_id, at, rank, ${kind ? sql.lit(kind) : sql`kind`} as kind, name, message from (${source}) as source
    where not ${isKnown} order by rank desc limit ${cardsPerSource}
  `;
  const candidates = allOf([
    await closingGaps(ctx),
    best(await following(ctx)),
    best(likedByFollowed(ctx)),
    best(finishedByColleagues(ctx)),
    best(featured, 'featured'),
    best(popular, 'popular'),
    best(latest(ctx, sql`true`, sql.lit(60)), 'newest'),
  ]);
  const scored = sql`
    select distinct on (card_id) card_id, at, sum(${weightOf}) over (partition by card_id) as rank, kind, name, rank as own_rank
    from (select distinct on (card_id, kind, name) * from (${candidates}) as candidate order by card_id, kind, name, rank desc) as reason
    order by card_id, ${weightOf} desc, name
  `;
  return sql`
    with known as materialized (select array(${selectKnown(ctx)}) as ids)
    select card_id, null::timestamptz as at, kind, name, '' as message,
      (rank / sqrt(row_number() over (partition by kind, name order by rank desc, own_rank desc, card_id desc)))::float8 as rank
    from (${selectOffered(ctx, scored, sql`card.author_id <> ${ctx.actor.id}`)}) as offered
  `;
}
