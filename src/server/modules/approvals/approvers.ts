import { sql, type RawBuilder } from 'kysely';
import { holdersOf, managersOf, teamOf } from '#modules/people/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { byKind, kindsOf, type ApprovalKind } from './kinds.ts';

type Person = RawBuilder<unknown> | number;

/** A subquery for the `id` and `name` of those who can decide for a person. `named` is null for their managers. */
export const approversOf = (person: Person, named: RawBuilder<unknown>) => sql`(
  select approver.id, approver.name from people approver
  where approver.id = any(coalesce(${named}, array${managersOf(person)}))
    and approver.id <> ${person} and approver.status <> 'left'
)`;

/** The same, as one value. */
export const namesOf = (approvers: RawBuilder<unknown>) =>
  sql<{ id: number; name: string }[]>`(
    select coalesce(json_agg(approvers order by name), '[]') from ${approvers} approvers
  )`;

// All that follows reads a row of `approval_requests as request`.

const namedApprovers = (ctx: Context) =>
  sql`(case when ${byKind(ctx, (kind) => kind.isReserved)} then '{}' else request.approver_ids end)`;

export const ownApprovers = (ctx: Context) =>
  approversOf(sql`request.person_id`, namedApprovers(ctx));

/** A subquery for those who are asked. A request that nobody else can decide goes to the overseers of its kind. */
export const thoseAsked = (ctx: Context, { overseer }: ApprovalKind) => sql`(
  select id from ${ownApprovers(ctx)} approvers
  union select admin.person_id from ${holdersOf(overseer)} admin
  where admin.person_id <> request.person_id and not exists ${ownApprovers(ctx)}
)`;

export const overseesAny = (ctx: Context) =>
  kindsOf(ctx).some(({ overseer }) => can(ctx, overseer));

export const isOverseen = (ctx: Context) => byKind(ctx, ({ overseer }) => can(ctx, overseer));

/** Whether the actor is among `thoseAsked`, in a form that is quick for many requests. */
export const isAskedOf = (ctx: UserContext) => sql<boolean>`(
  request.person_id <> ${ctx.actor.id} and (
    coalesce(${ctx.actor.id} = any(${namedApprovers(ctx)}), request.person_id in ${teamOf(ctx.actor.id, 'direct')})
    or ${overseesAny(ctx) ? sql`(${isOverseen(ctx)} and not exists ${ownApprovers(ctx)})` : false}
  )
)`;
