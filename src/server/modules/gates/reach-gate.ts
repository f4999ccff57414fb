import { openCard, type FoundCard } from '#modules/content/api.ts';
import { lockLearningOf } from '#modules/learning/api.ts';
import type { UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import type { Gate } from '#rules/gates.ts';
import { findStanding, type Standing } from './standing.ts';

/** Someone who finished a card before it was archived can still pass its gates. */
export const isPassable = (card: FoundCard, { enrolment }: Standing) =>
  card.isLive || (!card.isDeleted && Boolean(enrolment?.heldResult));

/** Every step that the actor takes at a gate starts here. It refuses one that is not due, and holds the actor's learning lock. */
export async function reachGate(ctx: UserContext, cardId: number, gate: Gate) {
  await lockLearningOf(ctx, ctx.actor.id, cardId);
  const card = await openCard(ctx, cardId);
  const standing = await findStanding(ctx, ctx.actor.id, card);
  if (!isPassable(card, standing)) throw new Problem('cardNotPublished');
  if (!standing.isDue(gate)) throw new Problem('gateNotDue');
  return { card, standing };
}
