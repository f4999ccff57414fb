import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import type { SamplePerson } from './people.ts';
import type { Random } from './random.ts';

/** What each part of the sample builds on. */
export interface Sample {
  random: Random;
  /** Everyone who has not left. */
  people: (SamplePerson & { id: number })[];
  skillId: (name: string) => number;
}

/** Something that happened. Events are played oldest first, so that each inbox is in order. */
export interface SampleEvent {
  daysAgo: number;
  happen: () => Promise<unknown>;
}

/** The same context with its clock set back, so that the sample has a past. */
export function daysAgo<C extends Context>(ctx: C, days: number): C {
  return { ...ctx, clock: { now: () => fromNow(ctx.clock, -days, 'days') } };
}

export const dayIn = (ctx: Context, days: number) =>
  fromNow(ctx.clock, days, 'days').toISOString().slice(0, 10);

/** Finds ids by name, and fails loudly on a slip in the sample's texts. */
export function lookUp(
  rows: { id: number; name: string | null | undefined }[],
): (name: string) => number {
  const ids = new Map(rows.map(({ id, name }) => [name, id]));
  return (name) => {
    const id = ids.get(name);
    if (id === undefined) throw new Error(`The sample has nothing called ${name}.`);
    return id;
  };
}
