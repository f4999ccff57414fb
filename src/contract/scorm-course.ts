import { z } from 'zod';
import { findingLevels } from '#rules/scorm/findings.ts';
import { completionRules, scormVersions } from '#rules/scorm/results.ts';
import { id, messageParams } from './common.ts';

/** The part of a card. */
export const scormPart = z.object({
  /** A zip that `importScormPackage` has made ready. */
  fileId: id.nullable().default(null),
  /** Left out, it is chosen to suit the package. */
  rule: z.enum(completionRules).nullable().default(null),
  launch: z.enum(['inline', 'full_screen', 'window']).default('inline'),
  /** A learner who has not finished may throw their attempt away, and begin another. */
  mayStartOver: z.boolean().default(true),
});
export type ScormPart = z.output<typeof scormPart>;

const item = z.object({
  /** Unique in its course. */
  id: z.string(),
  title: z.string(),
  /** How many visible items it is inside. */
  depth: z.int(),
  isVisible: z.boolean(),
  /** From the manifest's folder, or a web address. A heading has none. */
  launch: z.string().nullable(),
  /** It talks to the run time. Otherwise it is only shown. */
  isSco: z.boolean(),
  passMark: z.number().nullable(),
  completionThreshold: z.number().nullable(),
  /** The ids of those that the manifest gives it. */
  objectives: z.array(z.string()),
  launchData: z.string(),
  timeAllowed: z.string(),
  timeLimitAction: z.string(),
  prerequisites: z.string(),
});
export type ScormItem = z.output<typeof item>;

/** What a manifest says. */
export const scormCourse = z.object({
  version: z.enum(scormVersions),
  /** Of SCORM 2004, where the manifest names it. */
  edition: z.int().nullable(),
  title: z.string().nullable(),
  /** In the manifest's order. Everything else refers to an item by its index here. */
  items: z.array(item),
  /** The activity tree as JSON, for a course of several items that has sequencing rules. */
  sequencing: z.string().nullable(),
});
export type ScormCourse = z.output<typeof scormCourse>;

const finding = z.object({
  level: z.enum(findingLevels),
  code: z.string(),
  params: messageParams,
  message: z.string(),
});
export type Finding = z.output<typeof finding>;

/** What `trellis scorm check` prints. */
export const scormReport = scormCourse.pick({ version: true, edition: true, title: true }).extend({
  items: z.array(
    z.object({ title: z.string(), launch: z.string(), passMark: z.number().nullable() }),
  ),
  /** The highest of its items'. */
  passMark: z.number().nullable(),
  missingFiles: z.array(z.string()),
  outsideHosts: z.array(z.string()),
  findings: z.array(finding),
});
export type ScormReport = z.output<typeof scormReport>;
