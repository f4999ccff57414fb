import type { FoundCard } from '#modules/content/api.ts';
import type { Context } from '#platform/context.ts';
import type { Problem } from '#platform/problem.ts';

/** Enrolling is holding a place, such as a seat in a class. Starting is taking the card itself. */
export type Stage = 'enrol' | 'start';

/** How learning asks about gates and prices, whose modules are above it. */
export interface Gatekeeper {
  findHindrance(
    ctx: Context,
    personId: number,
    card: FoundCard,
    stage: Stage,
  ): Promise<Problem | undefined>;
  /** Whether someone who has finished the card itself must still wait. It asks for whatever is then due from others. */
  holds?(ctx: Context, personId: number, card: FoundCard): Promise<boolean>;
}

declare module '#platform/module.ts' {
  interface Module {
    gatekeeper?: Gatekeeper;
  }
}

const gatekeepersOf = (ctx: Context) =>
  ctx.services.modules.flatMap(({ gatekeeper }) => gatekeeper ?? []);

/** What stops a person from getting this far with a card, if anything does. It does not look at the card's audience. */
export async function findHindrance(ctx: Context, personId: number, card: FoundCard, stage: Stage) {
  for (const gatekeeper of gatekeepersOf(ctx)) {
    const hindrance = await gatekeeper.findHindrance(ctx, personId, card, stage);
    if (hindrance) return hindrance;
  }
  return undefined;
}

export async function isHeldBack(ctx: Context, personId: number, card: FoundCard) {
  for (const gatekeeper of gatekeepersOf(ctx))
    if (await gatekeeper.holds?.(ctx, personId, card)) return true;
  return false;
}
