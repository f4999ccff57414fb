import { z } from 'zod';

/** Raised only for a change that an earlier release would misread. Every earlier format must stay readable. */
export const format = 1;

const manifest = z.object({
  kind: z.literal('manifest'),
  format: z.int(),
  release: z.string(),
  madeAt: z.iso.datetime(),
  /** By schema, `public` among them. */
  migrations: z.record(z.string().regex(/^\w{1,63}$/), z.array(z.string())),
  /** The key is left out where the operator holds it, in SECRET_KEY. `check` recognises it. */
  secret: z.object({ key: z.string().optional(), check: z.string() }),
});
export type Manifest = z.output<typeof manifest>;

const summary = z.object({
  kind: z.literal('end'),
  organisations: z.int(),
  rows: z.int(),
  jobs: z.int(),
  files: z.int(),
  /** Files that have a row, and were not in the store. */
  missingFiles: z.int(),
});
export type Summary = z.output<typeof summary>;

/** What a backup holds, in this order. docs/backups.md describes their bodies. */
export const entry = z.discriminatedUnion('kind', [
  manifest,
  z.object({
    kind: z.literal('rows'),
    schema: z.string(),
    table: z.string(),
    columns: z.array(z.string()),
  }),
  z.object({
    kind: z.literal('sequences'),
    schema: z.string(),
    values: z.record(z.string(), z.string()),
  }),
  z.object({ kind: z.literal('jobs') }),
  // The key becomes a path, so it must not lead out of the store.
  z.object({ kind: z.literal('file'), key: z.string().regex(/^\w+(\/[\w-][\w.-]*)+$/) }),
  z.object({ kind: z.literal('bytes'), isLast: z.boolean() }),
  summary,
]);
export type Entry = z.output<typeof entry>;

export interface Part {
  entry: Entry;
  body: Buffer;
}
