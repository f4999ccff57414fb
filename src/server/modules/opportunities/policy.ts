import { sql } from 'kysely';
import { isAllowed } from '#contract/endpoint.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import type { FileOwner } from '#modules/files/api.ts';
import { can, type Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import {
  careerAccess,
  opportunityKinds,
  overseerOf,
  type CareerType,
  type OpportunityPhase,
} from '#rules/opportunities.ts';
import { isProxy } from '#rules/standing.ts';

// The conditions read `opportunities as opportunity`.

export const mayBrowse = async (ctx: Context, type: CareerType) =>
  isAllowed(careerAccess[type].access, ctx.actor.permissions) &&
  isFeatureOpen(ctx, careerAccess[type].feature);

/** A deadline includes the whole of its last second. */
const lastPassed = ({ clock }: Context) => new Date(clock.now().getTime() - 1000);

export const phaseOf = (ctx: Context) => sql<OpportunityPhase>`case
  when opportunity.status <> 'published' then opportunity.status
  when opportunity.published_at > ${ctx.clock.now()} then 'scheduled'
  when opportunity.closes_at <= ${lastPassed(ctx)} then 'closed'
  when ${isOpen(ctx)} then 'open'
  else 'expired'
end`;

/** It is listed, and takes applications. */
export const isOpen = (ctx: Context) => sql<boolean>`(
  opportunity.status = 'published' and opportunity.published_at <= ${ctx.clock.now()}
  and (least(opportunity.closes_at, opportunity.deadline_at, opportunity.ends_at) <= ${lastPassed(ctx)}) is not true
)`;

/** Once it has been open, its page stays for those who follow a link to it. */
export const hasBeenOpen = ({ clock }: Context) =>
  sql<boolean>`coalesce(opportunity.published_at <= least(${clock.now()}, opportunity.closed_at), false)`;

export const isOwnedBy = (personId: number | null) =>
  sql<boolean>`exists (select from opportunity_owners where opportunity_id = opportunity.id and person_id = ${personId})`;

export function isManaged(ctx: Context) {
  const overseen = opportunityKinds.filter((kind) => can(ctx, overseerOf[kind]));
  return sql<boolean>`(opportunity.kind = any(${overseen}::text[]) or ${isOwnedBy(ctx.actor.id)})`;
}

export const thumbnails: FileOwner = {
  kind: 'opportunity',
  async mayRead(ctx, ids) {
    if (ctx.actor.id === null || isProxy(ctx.actor.standing)) return false;
    const rows = await ctx.db
      .selectFrom('opportunities as opportunity')
      .select(['kind', isManaged(ctx).as('mayManage'), hasBeenOpen(ctx).as('isShown')])
      .where(isAnyOf('id', ids))
      .execute();
    for (const { kind, mayManage, isShown } of rows)
      if (mayManage || (isShown && (await mayBrowse(ctx, kind)))) return true;
    return false;
  },
};
