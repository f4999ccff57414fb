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
  const { id, slug } = idOrSlug(reference);
  return slug === ''
    ? sql<boolean>`${sql.ref(`${table}.id`)} = ${id}`
    : sql<boolean>`${sql.ref(`${table}.slug`)} = ${slug}`;
}

/** The half that the reference is not has a value that no row has. */
export const idOrSlug = (reference: number | string) =>
  /^\d{1,15}$/.test(String(reference))
    ? { id: Number(reference), slug: '' }
    : { id: 0, slug: String(reference) };
