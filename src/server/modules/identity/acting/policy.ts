import { sql } from 'kysely';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { holdsAll, loadActor, reportsOf, teamLeaders } from '#modules/people/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import type { Permission } from '#rules/permissions.ts';
import { actingTypes, type ActingType } from '#rules/standing.ts';

/** All that a proxy has of the person's permissions. */
const proxyPermissions: Record<Exclude<ActingType, 'impersonation'>, Permission[]> = {
  user_dashboard: ['ENABLE_UNIFIED_NAVIGATION'],
  manager_dashboard: ['ENABLE_UNIFIED_NAVIGATION', 'LEAD_TEAM'],
};

/** The rows of `people as person` for whom the actor could act in this way. */
export async function isActingTarget(
  ctx: UserContext,
  type: ActingType,
  { isForList = false } = {},
) {
  const { id, standing } = ctx.actor;
  // Upwards from one person, since a reporting line is short and a chief executive's reports are everyone.
  const isBelow = isForList
    ? sql`person.id in ${reportsOf(id, 'all')}`
    : sql`exists (
    with recursive above (id) as (
      select person.manager_id union select manager_id from people join above using (id)
    )
    select from above where id = ${id}
  )`;
  const conditions = {
    impersonation: sql`${can(ctx, 'IMPERSONATE')}`,
    user_dashboard: can(ctx, 'MANAGE_ASSIGNMENTS')
      ? sql`true`
      : sql`${can(ctx, 'LEAD_TEAM')} and ${isBelow}`,
    manager_dashboard: sql`(${can(ctx, 'MANAGE_ASSIGNMENTS')} or person.id in (select manager_id from delegates where delegate_id = ${id}))
      and person.id in ${teamLeaders}`,
  };
  const isOpen = !standing && (type === 'impersonation' || (await isFeatureOpen(ctx, 'proxies')));
  return sql<boolean>`(${isOpen} and person.id <> ${id} and person.status <> 'left' and ${conditions[type]})`;
}

/** Who the actor becomes by acting for this person, if they may. Nobody gains a permission by impersonating. */
export async function actorActingFor(
  ctx: UserContext,
  personId: number,
  type: ActingType,
): Promise<UserContext['actor'] | undefined> {
  const target = await ctx.db
    .selectFrom('people as person')
    .select('id')
    .where('id', '=', personId)
    .where(await isActingTarget(ctx, type))
    .executeTakeFirst();
  if (!target) return undefined;

  const { permissions } = await loadActor(ctx, personId);
  if (type === 'impersonation' && !holdsAll(ctx.actor, permissions)) return undefined;
  return {
    id: personId,
    permissions: permissions.filter(
      (permission) => type === 'impersonation' || proxyPermissions[type].includes(permission),
    ),
    standing: type,
    impersonatorId: ctx.actor.id,
    sessionId: ctx.actor.sessionId,
  };
}

/** What the account menu offers. It is read on most pages, so it does not look through the people. */
export async function actingTypesFor(ctx: UserContext): Promise<ActingType[]> {
  if (ctx.actor.standing) return [];
  const hasProxies = await isFeatureOpen(ctx, 'proxies');
  const delegation = await ctx.db
    .selectFrom('delegates')
    .select('managerId')
    .where('delegateId', '=', ctx.actor.id)
    .executeTakeFirst();
  const offered = {
    impersonation: can(ctx, 'IMPERSONATE'),
    user_dashboard: hasProxies && (can(ctx, 'MANAGE_ASSIGNMENTS') || can(ctx, 'LEAD_TEAM')),
    manager_dashboard: hasProxies && (can(ctx, 'MANAGE_ASSIGNMENTS') || delegation !== undefined),
  };
  return actingTypes.filter((type) => offered[type]);
}
