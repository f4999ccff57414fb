import { z } from 'zod';
import { cardTypes } from '#rules/cards.ts';
import { mostCreditMinutes } from '#rules/credits.ts';
import { completionSources } from '#rules/records.ts';
import { openTo } from '#rules/standing.ts';
import { certificateBrief } from './certificates.ts';
import {
  colleague,
  day,
  id,
  idParam,
  instant,
  named,
  pageOf,
  requiredText,
  searching,
  title,
  yearParam,
} from './common.ts';
import { csvDownload, endpoint, fileDownload } from './endpoint.ts';
import { gateEvidence } from './gates.ts';

/** What a correction can change. */
const reading = z.object({
  /** In the zone of the person whose record it is. */
  completedOn: z.string(),
  score: z.number().nullable(),
  creditMinutes: z.int(),
});

const entry = reading.extend({
  /** The completion's. */
  id,
  /** As it was in the version that was completed. */
  title: z.string(),
  cardType: z.enum(cardTypes),
  version: z.int(),
  completedAt: instant,
  source: z.enum(completionSources),
  isCorrected: z.boolean(),
  certificate: certificateBrief.nullable(),
});

/** Whose record it is decides: one's own, one's team's, or anyone's with `MANAGE_RECORDS`. */
const readers = {
  method: 'GET',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
} as const;

/** Without a year, all years. */
const transcriptScope = z.object({ personId: idParam, year: yearParam.optional() });

export const getTranscript = endpoint({
  ...readers,
  name: 'getTranscript',
  summary: 'A person’s completions of every cycle, as corrected, newest first',
  path: '/api/v1/people/{personId}/transcript',
  input: transcriptScope.extend({
    ...searching,
    /** Lists the void ones instead. */
    show: z.enum(['void']).optional(),
  }),
  output: pageOf(entry).extend({
    person: colleague,
    /** The zone of its days and years. */
    timeZone: z.string(),
    thisYear: z.int(),
    /** Of all that stands in the year asked for, whatever the search. */
    totals: z.object({ completions: z.int(), creditMinutes: z.int() }),
    hasVoid: z.boolean(),
    actions: z.array(z.enum(['record'])),
  }),
});

export const downloadTranscriptCsv = endpoint({
  ...readers,
  name: 'downloadTranscriptCsv',
  summary: 'A person’s transcript as CSV',
  path: '/api/v1/people/{personId}/transcript.csv',
  feature: 'transcriptDownload',
  input: transcriptScope,
  output: csvDownload,
});

export const downloadTranscriptPdf = endpoint({
  ...downloadTranscriptCsv,
  name: 'downloadTranscriptPdf',
  summary: 'A person’s transcript as PDF, in the caller’s language',
  path: '/api/v1/people/{personId}/transcript.pdf',
  output: fileDownload,
});

export const getCredits = endpoint({
  ...readers,
  name: 'getCredits',
  summary: 'A person’s learning credit in this year and the three before it, and the yearly target',
  path: '/api/v1/people/{personId}/credits',
  feature: 'learningCredits',
  input: z.object({ personId: idParam }),
  output: z.object({
    targetMinutes: z.int(),
    /** Newest first. */
    years: z.array(z.object({ year: z.int(), minutes: z.int() })),
  }),
});

export const listRecordHolders = endpoint({
  name: 'listRecordHolders',
  summary: 'The people whose transcripts one may read, each with this year’s totals',
  method: 'GET',
  path: '/api/v1/transcripts',
  access: ['LEAD_TEAM', 'MANAGE_RECORDS'],
  feature: 'core',
  standings: openTo.managerProxy,
  input: z.object({ ...searching, people: z.enum(['team', 'everyone']).default('team') }),
  output: pageOf(
    colleague.extend({
      email: z.string().nullable(),
      hasLeft: z.boolean(),
      completions: z.int(),
      creditMinutes: z.int(),
    }),
  ).extend({ year: z.int(), targetMinutes: z.int().nullable() }),
});

const record = entry.extend({
  person: named,
  timeZone: z.string(),
  /** Null when the reader cannot open it. */
  card: z.object({ slug: z.string() }).nullable(),
  isVoid: z.boolean(),
  recordedAt: instant,
  original: reading,
  /** For training that was done elsewhere. */
  origin: z
    .object({
      recordedBy: named.nullable(),
      reason: z.string().nullable(),
      fileName: z.string().nullable(),
      row: z.int().nullable(),
    })
    .nullable(),
  gates: z.array(gateEvidence),
  /** Oldest first. */
  corrections: z.array(
    reading.extend({
      id,
      isVoid: z.boolean(),
      reason: z.string().nullable(),
      correctedBy: named.nullable(),
      correctedAt: instant,
    }),
  ),
  actions: z.array(z.enum(['correct', 'void'])),
});
export { record as completionRecord };
export type CompletionRecord = z.output<typeof record>;

export const getCompletion = endpoint({
  ...readers,
  name: 'getCompletion',
  summary: 'One completion, with how it was recorded and each correction since',
  path: '/api/v1/completions/{id}',
  input: z.object({ id: idParam }),
  output: record,
});

const keepers = {
  method: 'POST',
  access: ['MANAGE_RECORDS'],
  feature: 'core',
  standings: openTo.inOwnName,
  status: 201,
  output: record,
} as const;

const score = z.number().min(0).max(100).nullable();
const creditMinutes = z.int().min(0).max(mostCreditMinutes);
const pastDay = day.refine((value) => value >= '1900', 'date');
const reason = requiredText(1000);
/** `version` is the number of corrections that the caller has seen. */
const correction = z.object({ id: idParam, version: z.int32().min(0), reason });

export const correctCompletion = endpoint({
  ...keepers,
  name: 'correctCompletion',
  summary: 'Correct the date, score or credit of someone else’s completion. What is left out stays',
  path: '/api/v1/completions/{id}/corrections',
  input: correction.extend({
    completedOn: pastDay.optional(),
    score: score.optional(),
    creditMinutes: creditMinutes.optional(),
  }),
});

export const voidCompletion = endpoint({
  ...keepers,
  name: 'voidCompletion',
  summary: 'Void someone else’s completion, and undo what it earned',
  path: '/api/v1/completions/{id}/void',
  input: correction,
});

export const recordByHand = endpoint({
  ...keepers,
  name: 'recordByHand',
  summary: 'Record training that someone else did elsewhere, of a card or under a title',
  path: '/api/v1/people/{personId}/completions',
  input: z.object({
    personId: idParam,
    cardId: id.optional(),
    /** For training that has no card. */
    title: title(200).optional(),
    completedOn: pastDay,
    score: score.default(null),
    /** Without it, the card's own. */
    creditMinutes: creditMinutes.nullable().default(null),
    expiresOn: day.nullable().default(null),
    reason,
  }),
});

export const listRecordableCards = endpoint({
  name: 'listRecordableCards',
  summary: 'The cards of which a completion can be recorded, archived and record-only ones too',
  method: 'GET',
  path: '/api/v1/recordable-cards',
  access: ['MANAGE_RECORDS'],
  feature: 'core',
  input: z.object(searching),
  output: pageOf(
    named.extend({
      cardType: z.enum(cardTypes),
      author: z.string(),
      state: z.enum(['published', 'archived', 'record_only']),
    }),
  ),
});
