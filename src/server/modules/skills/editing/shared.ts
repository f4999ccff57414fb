import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { fold, nameKey, searchVector } from '#platform/text-search.ts';

/** Imports and edits of skills, levels and roles take turns. */
export const lockTaxonomy = (ctx: Context) => lock(ctx.db, 'taxonomy');

export function checkVersion(stored: { version: number }, given: { version: number }): void {
  if (stored.version !== given.version) throw new Problem('editConflict');
}

export const nextVersion = sql<number>`version + 1`;

/** Each label once, and none that only repeats the name. */
export function distinctLabels(name: string, labels: readonly string[]): string[] {
  const seen = new Set([nameKey(name)]);
  return labels.filter((label) => !seen.has(nameKey(label)) && seen.add(nameKey(label)));
}

/** The columns that follow from a skill's names. */
export function nameColumns(name: string, labels: readonly string[]) {
  const alternativeLabels = distinctLabels(name, labels);
  const search = searchVector(name, ...alternativeLabels);
  return { name, nameKey: fold(name), alternativeLabels, search };
}
