import type { CardFields } from '#contract/authoring.ts';
import type { CardTerms } from '#contract/card-terms.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { gatesSetIn, isEntryGate } from '#rules/gates.ts';
import type { FoundCard } from './find-card.ts';

/** What a module adds to cards of every type, where a `CardKind` adds to one. */
export interface CardRule {
  /** Runs at every save, after the kind's own, and may refuse it. Returns the fields as they are to be stored. */
  prepare?(ctx: UserContext, card: FoundCard, fields: CardFields): Promise<CardFields>;
  /** Refuses what is not ready for learners. Runs after the kind's own, and may write. */
  publish?(ctx: UserContext, card: FoundCard, fields: CardFields): Promise<void>;
  /** Whether the actor, who may open the card, is to see only its description for now. */
  withholds?(ctx: Context, card: FoundCard): Promise<boolean>;
}

declare module '#platform/module.ts' {
  interface Module {
    cardRules?: CardRule[];
  }
}

export const cardRulesOf = (ctx: Context) =>
  ctx.services.modules.flatMap(({ cardRules = [] }) => cardRules);

export async function isWithheld(ctx: Context, card: FoundCard): Promise<boolean> {
  if (card.mayEdit) return false;
  for (const rule of cardRulesOf(ctx)) if (await rule.withholds?.(ctx, card)) return true;
  return false;
}

/** Whether a learner has something to pass, or to pay, before they get more than the description. */
export const startsClosed = ({ gates, pricing }: CardTerms) =>
  pricing.plan === 'paid' || gatesSetIn(gates).some(isEntryGate);
