import { z } from 'zod';

/** What was found in an uploaded table, for the person who says what its columns hold. */
export const importLayout = z.object({
  format: z.enum(['text', 'xlsx']),
  encoding: z.string().nullable(),
  isEncodingGuessed: z.boolean(),
  separator: z.string().nullable(),
  sheet: z.string().nullable(),
  headerRow: z.int(),
  columns: z.array(z.object({ name: z.string(), examples: z.array(z.string()) })),
});
export type ImportLayout = z.output<typeof importLayout>;
