import { sql } from 'kysely';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { isManaged } from '#modules/opportunities/api.ts';
import { teamOf } from '#modules/people/api.ts';
import { careerAccess, opportunityKinds } from '#rules/opportunities.ts';
import type { SourceOf, Sql } from './field.ts';

const only = (condition: Sql, value: Sql) => sql`case when ${condition} then ${value} end`;

/**
 * Owners and marketplace admins see all of an application. A manager sees the state of one that is shared with them, and of one
 * whose release they were asked for, only that request. Being an analyst adds nothing.
 */
export const applicationsSource: SourceOf<'applications'> = async (ctx) => {
  const kinds = [];
  for (const kind of opportunityKinds)
    if (await isFeatureOpen(ctx, careerAccess[kind].feature)) kinds.push(kind);

  const isOwner = isManaged(ctx);
  const isShared = sql`(application.is_shared and person.status <> 'left' and person.manager_id = ${ctx.actor.id})`;
  // A request that was answered stays with whoever answered it.
  const wasAsked = sql`(release.id is not null
    and coalesce(decision.actor_id = ${ctx.actor.id}, application.person_id in ${teamOf(ctx.actor.id, 'direct')}))`;

  return {
    from: sql`applications application
      join opportunities opportunity on opportunity.id = application.opportunity_id
      left join (
        select distinct on (application_id) * from releases order by application_id, id desc
      ) as release on release.application_id = application.id
      left join application_moves decision on decision.id = release.decision_id`,
    isVisible: sql`opportunity.kind = any(${kinds}::text[]) and (${isOwner} or ${isShared} or ${wasAsked})`,
    personColumn: 'application.personId',
    fields: {
      opportunity: { value: sql`opportunity.title`, id: sql`opportunity.id` },
      opportunityKind: { value: sql`opportunity.kind` },
      applicationState: { value: only(sql`${isOwner} or ${isShared}`, sql`application.state`) },
      appliedOn: { value: only(isOwner, sql`application.sent_at`), isMoment: true },
      movedOn: { value: only(isOwner, sql`application.moved_at`), isMoment: true },
      matchScore: {
        value: only(
          sql`${isOwner} and application.explanation is not null`,
          sql`round(application.score::numeric)`,
        ),
      },
      releaseStatus: { value: only(sql`${isOwner} or ${wasAsked}`, sql`release.status`) },
    },
    order: [sql`application.id`],
    isOrderDescending: true,
  };
};
