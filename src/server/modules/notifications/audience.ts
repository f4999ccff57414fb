import { sql, type Expression } from 'kysely';

/** The ids of some people, or a subquery for them. */
export type Audience = readonly number[] | Expression<unknown>;

export const isAmong = (column: string, people: Audience) =>
  Array.isArray(people)
    ? sql<boolean>`${sql.ref(column)} = any(${people}::bigint[])`
    : sql<boolean>`${sql.ref(column)} in ${people}`;
