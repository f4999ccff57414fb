import { sql } from 'kysely';
import { retract } from '#modules/notifications/api.ts';
import { setPlacesTaken } from '#modules/opportunities/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import {
  placeHoldingStates,
  type ApplicationState,
  type EndReason,
  type Party,
} from '#rules/applications.ts';
import { applicationsMoved } from './events.ts';
import { releaseAsked } from './notices.ts';

interface Entry {
  state: ApplicationState;
  awaitedState?: ApplicationState | null;
  party: Party | null;
  reason?: EndReason | null;
  comment?: string;
}

/**
 * Writes one move for some applications of an opportunity whose lock is held, with their history, their releases and
 * the places. It checks nothing. The id that it returns is that of one of the moves, and can name their notice.
 */
export async function recordMoves(
  ctx: Context,
  opportunityId: number,
  ids: number[],
  { state, awaitedState = null, party, reason = null, comment = '' }: Entry,
): Promise<number> {
  const { db } = ctx;
  const movedAt = ctx.clock.now();
  const actorId = party === null || party === 'calendar' ? null : ctx.actor.id;
  await db
    .updateTable('applications')
    .set({ state, awaitedState, movedAt })
    .where(isAnyOf('id', ids))
    .execute();
  const moveIds = await idsFrom(
    db,
    sql`
      insert into application_moves (application_id, state, party, actor_id, reason, comment, moved_at)
      select unnest(${ids}::bigint[]), ${state}, ${party}, ${actorId}, ${reason}, ${comment}, ${movedAt} returning id
    `,
  );
  const [moveId = 0] = moveIds;
  await applicationsMoved.publish(ctx, { moveIds, state });

  const decision = state === 'rejected' ? 'rejected' : 'approved';
  const settled = await db
    .updateTable('releases')
    .set(party === 'manager' ? { status: decision, decisionId: moveId } : { status: 'withdrawn' })
    .where(isAnyOf('applicationId', ids))
    .where('status', '=', 'pendingapproval')
    .returning('id')
    .execute();
  if (settled.length > 0) await retract(ctx, releaseAsked, { keys: settled.map(({ id }) => id) });

  const { taken } = await db
    .selectFrom('applications')
    .select(sql<number>`count(*)`.as('taken'))
    .where('opportunityId', '=', opportunityId)
    .where('state', 'in', placeHoldingStates)
    .executeTakeFirstOrThrow();
  await setPlacesTaken(ctx, opportunityId, taken);
  return moveId;
}
