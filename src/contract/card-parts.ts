import { z } from 'zod';
import { contentLanguages } from '#rules/cards.ts';
import { pollPart, projectPart, quizPart } from './assessment-parts.ts';
import { id } from './common.ts';
import { outlinePart } from './outline-part.ts';
import { scormPart } from './scorm-course.ts';
import { streamPart } from './stream-part.ts';

export const contentLanguage = z.enum(contentLanguages);

const filePart = z.object({ fileId: id.nullable().default(null) });

export const recordingPart = filePart.extend({
  /** Its length, against which the share that was played is measured. */
  seconds: z.number().positive().max(360_000).nullable().default(null),
  completionPercent: z.int().min(1).max(100).default(90),
  captions: z
    .array(z.object({ fileId: id, language: contentLanguage }))
    .max(40)
    .default([]),
});

/**
 * What only some types of card have. A card keeps the one part that its `CardKind` names. These schemas take
 * unfinished work, since drafts save themselves: the kind checks the rest on publishing.
 */
export const cardParts = z
  .object({
    attachment: filePart,
    quiz: quizPart,
    poll: pollPart,
    project: projectPart,
    recording: recordingPart,
    outline: outlinePart,
    scorm: scormPart,
    stream: streamPart,
  })
  .partial();
export type CardParts = z.output<typeof cardParts>;
