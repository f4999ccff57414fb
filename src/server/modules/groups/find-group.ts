import { sql } from 'kysely';
import type { GroupAction } from '#contract/groups.ts';
import { lockDirectory } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { isNamedBy } from '#platform/slug.ts';
import { actionsFor, isVisibleGroup } from './policy.ts';

/** The groups that the actor may know of, with their membership as `own` and their request or invitation as `asked`. */
export function selectGroups(ctx: Context) {
  return ctx.db
    .selectFrom('groups')
    .leftJoin('groupMemberships as own', (join) =>
      join
        .onRef('own.groupId', '=', 'groups.id')
        .on('own.personId', '=', ctx.actor.id)
        .on('own.endedAt', 'is', null),
    )
    .leftJoin('groupRequests as asked', (join) =>
      join.onRef('asked.groupId', '=', 'groups.id').on('asked.personId', '=', ctx.actor.id),
    )
    .select([
      'groups.id',
      'slug',
      'name',
      'description',
      'groups.cover',
      'access',
      'posting',
      'rule',
      'membersCount',
      'version',
      'own.role',
    ])
    .select([
      sql<boolean>`rule is not null`.as('hasRule'),
      sql<boolean>`asked.id is not null`.as('isPending'),
      sql<boolean>`asked.invited_by is not null`.as('isInvited'),
    ])
    .where(isVisibleGroup(ctx));
}

/** A group by id or slug. It is not found unless the actor may know of it, and is refused unless they may take the action. */
export async function findGroup(ctx: Context, reference: number | string, action?: GroupAction) {
  const group = found(
    await selectGroups(ctx).where(isNamedBy('groups', reference)).executeTakeFirst(),
    'groupNotAvailable',
  );
  const actions = actionsFor(ctx, group);
  if (action && !actions.includes(action))
    throw new Problem(action === 'read' ? 'groupIsPrivate' : 'forbidden');
  return { ...group, actions };
}

export type FoundGroup = Awaited<ReturnType<typeof findGroup>>;

/** Changes to one group take turns, and none runs while people are being changed. */
export async function lockGroup(ctx: Context, id: number): Promise<void> {
  await lockDirectory(ctx, 'shared');
  await lock(ctx.db, `group ${id}`);
}

/** Runs a change in a transaction, with the group locked and the actor's right to it checked. */
export function changeGroup<T>(
  outer: UserContext,
  id: number,
  action: GroupAction | undefined,
  change: (ctx: UserContext, group: FoundGroup) => Promise<T>,
): Promise<T> {
  return transaction(outer, async (ctx) => {
    await lockGroup(ctx, id);
    return change(ctx, await findGroup(ctx, id, action));
  });
}
