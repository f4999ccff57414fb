import { z } from 'zod';
import { languages } from '#rules/languages.ts';
import { limits } from '#rules/limits.ts';

export const nothing = z.object({});

export const id = z.int().positive();
/** An id in a path or a query string, where it arrives as text. */
export const idParam = z.coerce.number<number>().int().positive();
export const yearParam = z.coerce.number<number>().int().min(1900).max(9998);

export const text = (max: number) => z.string().trim().max(max);
export const requiredText = (max: number) => text(max).min(1);
/** One line, with something to see in it. */
export const title = (max: number) =>
  requiredText(max)
    .overwrite((value) => value.replaceAll(/\s+/g, ' '))
    .refine((value) => value === '' || /[\p{L}\p{N}\p{P}\p{S}]/u.test(value), 'required');
export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .pipe(z.email({ pattern: z.regexes.unicodeEmail, error: 'email' }));
export const newPassword = z.string().min(limits.passwordMin).max(limits.passwordMax);

export const linkToken = z.string().max(200);

/** A calendar day, `YYYY-MM-DD`. */
export const day = z.iso.date('date').refine((value) => !value.startsWith('0000'), 'date');

export const clockTime = z.iso.time({ precision: -1, error: 'clockTime' });

/** A moment. Handlers give a `Date` or the database's text for one, and callers get ISO 8601 in UTC. */
export const instant = z
  .union([z.date(), z.string()])
  .transform((value) => new Date(value).toISOString())
  .pipe(z.iso.datetime());

export function isTimeZone(name: string): boolean {
  try {
    return /^[a-z]/i.test(name) && Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}
export const timeZone = z.string().max(100).refine(isTimeZone, 'timeZone');

export const language = z.enum(languages);

/** Anything shown by its name and referred to by its id. */
export const named = z.object({ id, name: z.string() });

/** A person, with enough to tell them from a namesake. */
export const colleague = named.extend({ jobTitle: z.string().nullable() });

const pagingBy = (usualSize: number, largestSize: number = limits.pageSize) => ({
  page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1),
  pageSize: z.coerce.number<number>().int().min(1).max(largestSize).default(usualSize),
});
export const searchingBy = (usualSize: number, largestSize?: number) => ({
  ...pagingBy(usualSize, largestSize),
  q: text(limits.searchText).default(''),
});
export const paging = pagingBy(20);
export const searching = searchingBy(20);

export const pageOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), total: z.int() });

export const messageParams = z.record(z.string(), z.union([z.string(), z.number()]));

/** Why background work stopped: one of the problem codes, with its English text. */
export const failure = z.object({ code: z.string(), params: messageParams, detail: z.string() });
export type Failure = z.output<typeof failure>;

/** An RFC 9457 problem document. */
export const problemDocument = failure.extend({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  errors: z.array(
    z.object({ field: z.string(), code: z.string(), params: messageParams, message: z.string() }),
  ),
});
export type ProblemDocument = z.output<typeof problemDocument>;
