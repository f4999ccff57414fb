import { cardTerms } from '#contract/card-terms.ts';
import type { Gains } from '#contract/learning.ts';
import type { Plan, PlanOutline } from '#contract/outlines.ts';
import { findCard, openCard, startsClosed, type FoundCard } from '#modules/content/api.ts';
import { findHindrance, mayTake } from '#modules/learning/api.ts';
import type { UserContext } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { resumeAt, stepsOf } from '#rules/outline-steps.ts';
import { hasOutline, itemsOf } from '#rules/outlines.ts';
import { describeOutline } from './describe-outline.ts';
import { outlineOf } from './prepare-outline.ts';
import { findStandings, type Standings } from './standings.ts';

/** For each skill, from the lowest level before to the highest after. */
function combine(gains: Gains): Gains {
  return [...Map.groupBy(gains, ({ id }) => id)].map(([id, steps]) => ({
    id,
    name: steps[0]?.name ?? '',
    levelBefore: Math.min(...steps.map(({ levelBefore }) => levelBefore)),
    levelAfter: Math.max(...steps.map(({ levelAfter }) => levelAfter)),
  }));
}

/** Any other type of card shows its own gates and price when it is opened. */
async function findHindered(ctx: UserContext, standings: Standings): Promise<number[]> {
  const ids = [];
  for (const { id, outline, terms, completionId } of standings.values()) {
    if (!outline || completionId || !startsClosed(cardTerms.parse(terms))) continue;
    if (await findHindrance(ctx, ctx.actor.id, await findCard(ctx, id), 'start')) ids.push(id);
  }
  return ids;
}

/** The caller has checked that the actor may open the card. */
export async function findPlan(ctx: UserContext, card: FoundCard): Promise<Plan> {
  const isSingle = !hasOutline(card.cardType);
  const outline = outlineOf(card.parts);
  if (isSingle) outline.sections = [{ title: '', items: [{ cardId: card.id, isOptional: false }] }];

  // A draft's items are in no table yet.
  const ownIds = itemsOf(outline).map(({ cardId }) => cardId);
  const standings = await findStandings(ctx, [card.id, ...ownIds]);
  const whole = found(standings.get(card.id));
  if (isSingle) whole.isAvailable = true;
  const view = {
    standings,
    now: ctx.clock.now(),
    isPreview: card.mayEdit && !card.isLive,
    hinderedIds: await findHindered(ctx, standings),
  };
  const root = describeOutline(whole, outline, view);

  // Only by way of what is shown, so that nothing inside a closed item is named. The set grows as it is read.
  const idsIn = (shown: PlanOutline) => itemsOf(shown).map((item) => item.card.id);
  const reached = new Set(idsIn(root));
  const nested: PlanOutline[] = [];
  for (const id of reached) {
    const item = found(standings.get(id));
    if (!item.outline) continue;
    const inner = describeOutline(item, outlineOf({ outline: item.outline }), view);
    nested.push(inner);
    for (const innerId of idsIn(inner)) reached.add(innerId);
  }

  return {
    root,
    nested,
    resumeId: resumeAt(stepsOf({ root, nested }), whole.lastOpenedId)?.item.card.id ?? null,
    skills: combine([card.id, ...reached].flatMap((id) => standings.get(id)?.gains ?? [])),
    mayTake: mayTake(ctx, card) && root.gated !== 'before',
  };
}

export const getPlan = async (ctx: UserContext, { id }: { id: number }) =>
  findPlan(ctx, await openCard(ctx, id));
