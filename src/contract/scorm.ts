import { z } from 'zod';
import { completionRules } from '#rules/scorm/results.ts';
import { openTo } from '#rules/standing.ts';
import { failure, id, idParam, instant, pageOf, paging } from './common.ts';
import { endpoint } from './endpoint.ts';
import { scormCourse, scormPart, scormReport } from './scorm-course.ts';
import { attemptState, mark } from './scorm-saves.ts';

const authoring = { access: ['CREATE_CONTENT', 'MANAGE_CONTENT'], feature: 'core' } as const;

const scormImport = z.object({
  id,
  /** Null once it has failed, because the zip is then removed. */
  fileId: id.nullable(),
  name: z.string(),
  state: z.enum(['scanning', 'waiting', 'unpacking', 'ready', 'failed']),
  /** The share of its bytes that have been unpacked. */
  percent: z.int(),
  failure: failure.nullable(),
  /** A failed import has one if its manifest could be read. */
  report: scormReport.nullable(),
  /** The draft that was made of it. */
  card: z.object({ id, slug: z.string(), title: z.string() }).nullable(),
  createdAt: instant,
});
export type ScormImport = z.output<typeof scormImport>;

export const importScormPackage = endpoint({
  ...authoring,
  name: 'importScormPackage',
  summary: 'Check and unpack an uploaded zip, in the background',
  method: 'POST',
  path: '/api/v1/scorm/imports',
  status: 202,
  input: z.object({
    fileId: id,
    /** Make a draft card of it, under the course's own title. */
    createsCard: z.boolean().default(false),
  }),
  output: scormImport,
});

export const getScormImport = endpoint({
  ...authoring,
  name: 'getScormImport',
  summary: 'How one of your imports is getting on',
  method: 'GET',
  path: '/api/v1/scorm/imports/{id}',
  input: z.object({ id: idParam }),
  output: scormImport,
});

export const listScormImports = endpoint({
  ...authoring,
  name: 'listScormImports',
  summary: 'Your imports of the last week that were to make a card, newest first',
  method: 'GET',
  path: '/api/v1/scorm/imports',
  input: z.object(paging),
  output: pageOf(scormImport),
});

export const getScormPackage = endpoint({
  ...authoring,
  name: 'getScormPackage',
  summary: 'The report on a package that is ready, and the rule that suits it',
  method: 'GET',
  path: '/api/v1/scorm/packages/{fileId}',
  input: z.object({ fileId: idParam }),
  output: z.object({ name: z.string(), report: scormReport, rule: z.enum(completionRules) }),
});

export const getScormCard = endpoint({
  name: 'getScormCard',
  summary: 'A SCORM card, and how your attempt at it stands',
  method: 'GET',
  path: '/api/v1/cards/{id}/scorm',
  access: 'signed-in',
  standings: openTo.anyProxy,
  feature: 'core',
  input: z.object({ id: idParam }),
  output: z.object({
    launch: scormPart.shape.launch,
    rule: z.enum(completionRules),
    passMark: z.number().nullable(),
    parts: z.int(),
    attempt: z
      .object({
        outcome: mark,
        seconds: z.int(),
        savedAt: instant,
        /** It was begun on a package that has since been replaced. */
        isOfOlderVersion: z.boolean(),
      })
      .nullable(),
    actions: z.array(z.enum(['start', 'resume', 'start_over', 'review'])),
    /** For those who may edit the card: the package that they last saved. */
    previewFileId: id.nullable(),
  }),
});
export type ScormCard = z.output<typeof getScormCard.output>;

/** All that the player needs, which the application hands to it. */
const scormLaunch = z.object({
  /** In `review` and `preview` nothing is saved. */
  mode: z.enum(['normal', 'review', 'preview']),
  playerUrl: z.string(),
  /** The manifest's folder. */
  filesUrl: z.string(),
  learner: z.object({ id: z.string(), name: z.string() }),
  course: scormCourse,
  state: attemptState,
  writer: z
    .object({
      /** Saves this attempt and nothing else, until the attempt is next opened. */
      token: z.string(),
      /** Takes a `scormSave` as JSON, gzipped or not. */
      saveUrl: z.string(),
      visit: z.int(),
      /** The visit and number of the stored save. */
      stored: z.tuple([z.int(), z.int()]),
      /** For work that the browser must keep until it can be sent. */
      stashName: z.string(),
      stashKey: z.string(),
    })
    .nullable(),
});
export type ScormLaunch = z.output<typeof scormLaunch>;

export const launchScorm = endpoint({
  name: 'launchScorm',
  summary: 'Start, resume or review a SCORM card. Any other window that has it open stops saving',
  method: 'POST',
  path: '/api/v1/cards/{id}/scorm/launch',
  access: 'signed-in',
  standings: openTo.inOwnName,
  feature: 'core',
  input: z.object({ id: idParam, startsOver: z.boolean().default(false) }),
  output: scormLaunch,
});

export const previewScorm = endpoint({
  ...authoring,
  name: 'previewScorm',
  summary: 'Play a package with nothing recorded',
  method: 'POST',
  path: '/api/v1/scorm/packages/{fileId}/preview',
  input: z.object({ fileId: idParam }),
  output: scormLaunch,
});
