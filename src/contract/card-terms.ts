import { z } from 'zod';
import { currencies, mostAmount, skillCoins } from '#rules/billing.ts';
import { id, text } from './common.ts';

const distinctIds = (most: number) =>
  z
    .array(id)
    .max(most)
    .refine((ids) => new Set(ids).size === ids.length, 'repeated')
    .default([]);

/** Any one of them can decide. `personIds` counts only with `people`. */
const approvers = z.object({
  by: z.enum(['manager', 'people']).default('manager'),
  personIds: distinctIds(20),
});
export type Approvers = z.output<typeof approvers>;

export const evaluationQuestion = z.object({
  /** Stays the same through edits, so that answers to several versions can be counted together. */
  id: z.string().regex(/^[\w-]{1,40}$/),
  /** A rating is from 1 to 5. */
  kind: z.enum(['rating', 'text']),
  text: text(300).default(''),
  isRequired: z.boolean().default(true),
});
export type EvaluationQuestion = z.output<typeof evaluationQuestion>;

const gates = z.object({
  /** Cards to complete before enrolling. */
  prerequisiteIds: distinctIds(20),
  enrolmentApproval: approvers.nullable().default(null),
  /** Cards to complete before starting, which can wait until one is enrolled. */
  preWorkIds: distinctIds(20),
  /** Cards to complete before this one counts. */
  postWorkIds: distinctIds(20),
  evaluation: z
    .object({
      questions: z
        .array(evaluationQuestion)
        .max(30)
        .refine((all) => new Set(all.map((one) => one.id)).size === all.length, 'repeated')
        .default([]),
    })
    .nullable()
    .default(null),
  acknowledgement: z
    .object({ statement: text(2000).default('') })
    .nullable()
    .default(null),
  signature: z
    .object({ meaning: text(500).default('') })
    .nullable()
    .default(null),
  completionApproval: approvers.nullable().default(null),
});
export type Gates = z.output<typeof gates>;

export const certificateTerms = z.object({
  /** Without it, a certificate never expires. */
  validMonths: z.int().min(1).max(600).nullable().default(null),
  /** Who stands behind it, printed at its foot. */
  signatoryName: text(100).default(''),
  signatoryTitle: text(100).default(''),
});

const pricing = z.object({
  plan: z.enum(['free', 'paid']).default('free'),
  /** Any one of them buys it. Money is in minor units, such as cents. */
  prices: z
    .array(
      z.object({
        amount: z.int().min(0).max(mostAmount),
        currency: z.enum([...currencies, skillCoins]),
      }),
    )
    .refine(
      (all) => new Set(all.map(({ currency }) => currency === skillCoins)).size === all.length,
      'onePriceOfEach',
    )
    .default([]),
});

/** What it takes to complete a card of any type, and what that earns. Like `cardParts`, it takes unfinished work. A lesson has none. */
export const cardTerms = z.object({
  gates: gates.prefault({}),
  pricing: pricing.prefault({}),
  certificate: certificateTerms.nullable().default(null),
  /** Without it, `creditOf` decides. */
  creditMinutes: z.int().min(0).max(100_000).nullable().default(null),
});
export type CardTerms = z.output<typeof cardTerms>;
