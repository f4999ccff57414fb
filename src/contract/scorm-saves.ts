import { z } from 'zod';
import { limits } from '#rules/limits.ts';

const percent = z.number().min(0).max(100);
const count = z.int().min(0).max(2_000_000_000);
const index = z.int().min(0).max(limits.scormItems);

export const mark = z.object({
  completion: z.enum(['completed', 'incomplete', 'unknown']),
  success: z.enum(['passed', 'failed', 'unknown']),
  score: percent.nullable(),
  percent,
});

/** PostgreSQL stores neither NUL nor half of a surrogate pair in JSON. */
const storable = (max: number) =>
  z
    .string()
    .max(max)
    .overwrite((text) => text.toWellFormed().replaceAll('\0', ''));

/** Elements of the data model, by name. */
const values = z.record(z.string().regex(/^[\w.]{1,120}$/), storable(64_000));

const itemState = z.object({
  /** Counts the times that the item has been started with clean data. */
  round: z.int().min(1).max(100_000),
  /** All that it has set, except its interactions and its suspend data. */
  values,
  /** It has called Initialize, in any round. */
  hasConnected: z.boolean(),
  /** It has called Finish or Terminate by itself since it was last opened. */
  hasEnded: z.boolean(),
  /** The best of all rounds. */
  mark,
  seconds: count,
});
export type ItemState = z.output<typeof itemState>;

export const tracedCall = z.object({
  /** Counts the calls of one visit. */
  number: count,
  /** Milliseconds since the visit began. */
  at: count,
  item: index.nullable(),
  /** A function of the API, or something that the player did. */
  name: z.string().regex(/^\w{1,30}$/),
  element: storable(200),
  value: storable(200),
  /** The run time's code and words for a refusal. */
  error: storable(200).nullable(),
});
export type TracedCall = z.output<typeof tracedCall>;

/** All that differs from any earlier save that may be the stored one, so saves can be lost, repeated or overtaken. */
export const scormSave = z.object({
  token: z.string().max(200),
  /** Rises with each save of a visit. */
  number: count,
  current: index.nullable(),
  outcome: mark,
  /** An item is in the middle of its session, and may have more to say. */
  isRunning: z.boolean().optional(),
  seconds: count,
  /** The sequencer's own state. */
  sequencing: storable(limits.scormSaveBytes).optional(),
  items: z
    .array(
      z.object({
        index,
        state: itemState,
        /** Interactions by their position, each with its elements named as after `cmi.interactions.N.`. */
        answers: z.record(z.string().regex(/^(0|[1-9]\d{0,3})$/), values),
        suspendData: z.object({ keepStart: count, keepEnd: count, middle: z.string() }).optional(),
      }),
    )
    .refine((items) => new Set(items.map((item) => item.index)).size === items.length, 'repeated'),
  calls: z.array(tracedCall).max(limits.scormCallsPerSave),
});
export type ScormSave = z.output<typeof scormSave>;

/** An attempt as a visit finds it. */
export const attemptState = z.object({
  current: index.nullable(),
  outcome: mark,
  sequencing: z.string().nullable(),
  items: z.array(
    itemState.extend({ index, answers: z.record(z.string(), values), suspendData: z.string() }),
  ),
});
export type AttemptState = z.output<typeof attemptState>;
