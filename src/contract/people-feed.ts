import { z } from 'zod';
import { columnUses, dateOrders } from '#rules/people.ts';
import { openTo } from '#rules/standing.ts';
import {
  clockTime,
  failure,
  id,
  instant,
  nothing,
  pageOf,
  paging,
  requiredText,
  text,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { importSummary } from './people-import.ts';
import { basicUsername, outsideAddress, storedSecret } from './webhooks.ts';

const options = z.object({
  /** For columns whose names are not recognised, or are taken for something else. */
  mapping: z
    .array(z.object({ column: requiredText(200), use: z.enum(columnUses) }))
    .max(200)
    .default([]),
  dateOrder: z.enum(dateOrders).nullable().default(null),
  absentHaveLeft: z.boolean().default(false),
});
export type PeopleFeedOptions = z.output<typeof options>;

const fields = options.extend({
  source: z.enum(['address', 'folder']),
  /** The file's address, or a folder within the organisation's own. Empty is that folder itself. */
  location: text(2000),
  /** With it, the secret is a password for basic authentication. Without it, a bearer token. */
  username: basicUsername.default(''),
  /** From 1 for Monday to 7. With none, it runs only when asked. */
  weekdays: z.array(z.int().min(1).max(7)).max(7),
  /** In the organisation's zone. */
  time: clockTime,
  version: z.int32(),
});

const feed = fields.extend({ hasSecret: z.boolean(), nextRunAt: instant.nullable() });
export type PeopleFeed = z.output<typeof feed>;

const run = z.object({
  id,
  startedAt: instant,
  isScheduled: z.boolean(),
  /** `held` looks cut off, and becomes `confirmed` if someone applies it. `skipped` found no new file. */
  state: z.enum(['running', 'applied', 'held', 'confirmed', 'skipped', 'failed']),
  /** Its people import, for the seven days that that is kept. */
  importId: id.nullable(),
  summary: importSummary.nullable(),
  failure: failure.nullable(),
});
export type PeopleFeedRun = z.output<typeof run>;

const managing = { access: ['MANAGE_PEOPLE'], feature: 'core' } as const;
const path = '/api/v1/people-feed';

export const getPeopleFeed = endpoint({
  ...managing,
  name: 'getPeopleFeed',
  summary: 'Where the people file is fetched from, and when',
  method: 'GET',
  path,
  input: nothing,
  output: z.object({
    feed: feed.nullable(),
    /** The organisation's own folder within FEED_DIR, or null if that is not set. */
    folder: z.string().nullable(),
    timeZone: z.string(),
  }),
});

export const savePeopleFeed = endpoint({
  ...managing,
  name: 'savePeopleFeed',
  summary: 'Set up the people feed, which then runs in one’s name. Version 0 is for the first time',
  method: 'PUT',
  path,
  standings: openTo.inOwnName,
  input: fields
    .extend({ secret: storedSecret })
    .refine(
      ({ source, location }) => source === 'folder' || outsideAddress.safeParse(location).success,
      { path: ['location'], error: 'url' },
    ),
  output: feed,
});

export const deletePeopleFeed = endpoint({
  ...managing,
  name: 'deletePeopleFeed',
  summary: 'Remove the people feed. Its runs are kept',
  method: 'DELETE',
  path,
  input: nothing,
  output: nothing,
});

export const runPeopleFeed = endpoint({
  ...managing,
  name: 'runPeopleFeed',
  summary: 'Run the people feed now, in the background',
  method: 'POST',
  path: `${path}/runs`,
  status: 202,
  input: nothing,
  output: z.object({ id }),
});

export const listPeopleFeedRuns = endpoint({
  ...managing,
  name: 'listPeopleFeedRuns',
  summary: 'The people feed’s runs of the last year, newest first',
  method: 'GET',
  path: `${path}/runs`,
  input: z.object(paging),
  output: pageOf(run),
});
