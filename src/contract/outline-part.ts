import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { paces } from '#rules/outlines.ts';
import { day, id, text, timeZone } from './common.ts';

const section = z.object({
  title: text(200).default(''),
  items: z
    .array(z.object({ cardId: id, isOptional: z.boolean().default(false) }))
    .max(limits.outlineItems)
    .default([]),
});

/** What a course, a pathway or a journey is made of. A pathway has one section. */
export const outlinePart = z.object({
  sections: z.array(section).max(limits.outlineSections).default([]),
  /** Each item waits for the required ones before it. */
  isOrdered: z.boolean().default(false),
  /** For a course: the least average score of its required lessons. */
  leastScore: z.int().min(1).max(100).nullable().default(null),
  /** For a journey. */
  pace: z.enum(paces).default('self_paced'),
  /** Its last week, too, must fall in a year of four digits. */
  startDay: day
    .refine((value) => value < '9990', 'date')
    .nullable()
    .default(null),
  /** Weeks open at midnight here. It is the organisation's zone unless the author chooses another. */
  timeZone: timeZone.nullable().default(null),
});
export type OutlinePart = z.output<typeof outlinePart>;
