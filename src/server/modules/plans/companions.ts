import { sql } from 'kysely';
import { careerSearch } from '#contract/career-search.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/plans.ts';
import { isTakingRequests, searchMentors } from '#modules/mentorship/api.ts';
import { isOpen, isOwnedBy, linkToOpportunity, mayBrowse } from '#modules/opportunities/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import type { ApplicationState } from '#rules/applications.ts';
import { openSkillsOf, skillsSearched, type Step } from '#rules/plans.ts';
import { openPlan } from './open-plan.ts';
import { findOwnPlan } from './policy.ts';

type Mentor = contract.PlanStep['mentors'][number];

/** Requests and applications are the owner's own business, so they are always read as the actor's. */
export async function describeCompanions(ctx: UserContext, ownerId: number, steps: Step[]) {
  const idsIn = (list: 'mentors' | 'projects') =>
    steps.flatMap((step) => step[list].map(({ id }) => id));
  const isOwner = ownerId === ctx.actor.id;
  const mentors = ctx.db
    .selectFrom('people as person')
    .leftJoin('mentors as mentor', 'mentor.id', 'person.id')
    .select(['person.id', 'name', 'jobTitle', 'mentor.slug'])
    .select(
      sql<
        Mentor['state']
      >`case when person.status = 'left' then 'left' when not ${isOwner} then 'listed' else coalesce(
        (select state from mentorships where mentor_id = person.id and mentee_id = ${ownerId} and closed_at is null),
        case when ${isTakingRequests} and places_taken < capacity then 'listed' else 'unavailable' end
      ) end`.as('state'),
    )
    .where(isAnyOf('person.id', idsIn('mentors')));
  const projects = ctx.db
    .selectFrom('opportunities as opportunity')
    .select(['id', 'kind', 'slug', 'title', isOpen(ctx).as('isOpen')])
    .select(
      sql<ApplicationState | null>`(
        select state from applications where ${isOwner} and opportunity_id = opportunity.id and person_id = ${ownerId}
      )`.as('applicationState'),
    )
    .where(isAnyOf('id', idsIn('projects')));
  return {
    mentors: (await mayBrowse(ctx, 'mentorship')) ? await mentors.execute() : [],
    projects: (await mayBrowse(ctx, 'project')) ? await projects.execute() : [],
  };
}

type Companions = Awaited<ReturnType<typeof describeCompanions>>;

/** Those of a step's mentors or projects from which something can still come. */
export function liveCompanions(step: Step, { mentors, projects }: Companions) {
  const over: (ApplicationState | null)[] = ['rejected', 'withdrawn', 'completed'];
  return {
    mentors: mentors
      .filter(({ state }) => state !== 'left' && state !== 'unavailable')
      .filter(({ id }) => step.mentors.some((one) => one.id === id)),
    projects: projects
      .filter((one) => (one.applicationState ? !over.includes(one.applicationState) : one.isOpen))
      .filter(({ id }) => step.projects.some((one) => one.id === id)),
  };
}

/** The mentor who offers most of these skills and has a place, unless one who offers some is the actor's already. */
export async function bestMentor(ctx: UserContext, skillIds: number[], passedOver: number[]) {
  if (skillIds.length === 0 || !(await mayBrowse(ctx, 'mentorship'))) return undefined;
  const skills = skillIds.slice(0, skillsSearched).join();
  const { items } = await searchMentors(ctx, careerSearch.parse({ skills, pageSize: 50 }));
  const useful = items.filter(({ id, match }) => match?.score && !passedOver.includes(id));
  const best =
    useful.find(({ mentorship }) => mentorship?.state === 'active') ??
    useful.find(({ freePlaces }) => freePlaces > 0);
  return best?.id;
}

/** Open projects that the actor could join or has asked to, those that use most of these skills first. */
function selectProjects(ctx: UserContext, skillIds: number[]) {
  const { id } = ctx.actor;
  const used = sql`opportunity_skills join skills on skills.id = skill_id
    where opportunity_id = opportunity.id and ${isAnyOf('skillId', skillIds)}`;
  const application = sql`applications where opportunity_id = opportunity.id and person_id = ${id}`;
  return ctx.db
    .selectFrom('opportunities as opportunity')
    .select([
      linkToOpportunity.as('link'),
      sql<
        string[]
      >`(select coalesce(json_agg(name order by ${byName('name')}), '[]') from ${used})`.as(
        'skills',
      ),
    ])
    .where('kind', '=', 'project')
    .where(isOpen(ctx))
    .where(sql<boolean>`not ${isOwnedBy(id)}`)
    .where(
      sql<boolean>`coalesce(
        (select state not in ('rejected', 'completed') from ${application}), places_taken < max_positions, true
      )`,
    )
    .orderBy(sql`(select count(*) from ${used}) desc`)
    .orderBy('id', 'desc');
}

export async function bestProject(ctx: UserContext, skillIds: number[], passedOver: number[]) {
  if (!(await mayBrowse(ctx, 'project'))) return undefined;
  const best = await selectProjects(ctx, skillIds)
    .where(
      sql<boolean>`id in (select opportunity_id from opportunity_skills where ${isAnyOf('skillId', skillIds)})
        and not ${isAnyOf('id', passedOver)} and id not in (
          select item_id from career_marks where person_id = ${ctx.actor.id} and type = 'project' and mark = 'dismiss'
        )`,
    )
    .limit(1)
    .executeTakeFirst();
  return best?.link.id;
}

export async function findPlanProjects(
  ctx: UserContext,
  { id, roleId, q, ...paging }: CheckedInput<typeof contract.findPlanProjects>,
) {
  const { plan } = await openPlan(ctx, await findOwnPlan(ctx, id));
  if (!(await mayBrowse(ctx, 'project'))) throw new Problem('forbidden');
  const open = plan.steps.filter((step) => step.roleId === roleId).flatMap(openSkillsOf);
  const query = selectProjects(
    ctx,
    open.map(({ skillId }) => skillId),
  );
  const { items, total } = await pageFrom(query.where(matchesSearch('search', q)), paging);
  return { total, items: items.map(({ link, skills }) => ({ ...link, skills })) };
}

/** Refuses a mentor or a project that the actor would not be offered. */
export async function checkCompanion(ctx: UserContext, list: 'mentors' | 'projects', id: number) {
  const query =
    list === 'projects'
      ? selectProjects(ctx, []).where('id', '=', id)
      : ctx.db
          .selectFrom('mentors as mentor')
          .innerJoin('people as person', 'person.id', 'mentor.id')
          .select('mentor.id')
          .where('mentor.id', '=', id)
          .where('mentor.id', '<>', ctx.actor.id)
          .where(
            sql<boolean>`(${isTakingRequests} or mentor.id in (
              select mentor_id from mentorships where mentee_id = ${ctx.actor.id} and closed_at is null
            ))`,
          );
  const isAllowed = await mayBrowse(ctx, list === 'projects' ? 'project' : 'mentorship');
  if (!isAllowed || !(await query.executeTakeFirst())) throw new Problem('planCompanionClosed');
}
