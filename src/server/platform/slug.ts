import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { fold } from './text-search.ts';

/** A name for use in addresses. It always has a hyphen, so it is never taken for an id. */
export function slugFor(title: string, fallback: string): string {
  const words = fold(title).match(/[a-z\d]+/g) ?? [fallback];
  return `${words.join('-').slice(0, 60).replace(/-$/, '')}-${randomBytes(4).toString('hex')}`;
}

/** The condition for a row of this table that is named by its id or by its slug. */
export function isNamedBy(table: string, reference: number | string) {
  return /^\d{1,15}$/.test(String(reference))
    ? sql<boolean>`${sql.ref(`${table}.id`)} = ${Number(reference)}`
    : sql<boolean>`${sql.ref(`${table}.slug`)} = ${reference}`;
}
