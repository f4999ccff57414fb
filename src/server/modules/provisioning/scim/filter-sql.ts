import { sql, type RawBuilder } from 'kysely';
import { z } from 'zod';
import { Problem } from '#platform/problem.ts';
import type { Comparison, Filter } from './parse-filter.ts';
import { ownId, stepsOf, type ResourceType } from './schema.ts';
import { excerpt } from './values.ts';

type Condition = RawBuilder<boolean>;
type Expression = RawBuilder<unknown>;

/** How to compare one attribute. Undefined refuses the comparison. */
export type Column = (op: Comparison['op'], value: string | null) => Condition | undefined;

const signs: Partial<Record<Comparison['op'], string>> = {
  eq: '=',
  gt: '>',
  ge: '>=',
  lt: '<',
  le: '<=',
};

/** `columns` are named by their paths in lower case, without an extension's URN. */
export function filterSql(
  type: ResourceType,
  columns: Map<string, Column>,
  filter: Filter,
): Condition {
  const compile = (part: Filter) => filterSql(type, columns, part);
  if (filter.op === 'not') return sql`(${compile(filter.filter)} is not true)`;
  if (filter.op === 'and' || filter.op === 'or')
    return sql`(${sql.join(filter.filters.map(compile), sql.raw(` ${filter.op} `))})`;
  if (filter.op === 'ne') return compile({ op: 'not', filter: { ...filter, op: 'eq' } });
  if (filter.op === 'eq' && filter.value === null)
    return compile({ op: 'not', filter: { ...filter, op: 'pr' } });

  const name = stepsOf(type, filter.path)
    .filter((step) => step !== type.extension?.name.toLowerCase())
    .join('.');
  const condition = (columns.get(name) ?? columns.get(`${name}.value`))?.(filter.op, filter.value);
  if (!condition) throw new Problem('scimFilterUnsupported', { attribute: excerpt(filter.path) });
  return sql`(${condition})`;
}

export const exactColumn =
  (column: Expression): Column =>
  (op, value) => {
    if (op === 'pr') return sql`${column} <> ''`;
    if (value === null) return undefined;
    if (signs[op]) return sql`${column} ${sql.raw(signs[op])} ${value}`;
    const escaped = value.replaceAll(/[\\%_]/g, String.raw`\$&`);
    return sql`${column} like ${`${op === 'sw' ? '' : '%'}${escaped}${op === 'ew' ? '' : '%'}`}`;
  };

/** For a column that is already in lower case, whose index can then be used. */
export const keyColumn =
  (column: Expression): Column =>
  (op, value) =>
    exactColumn(column)(op, value?.toLowerCase() ?? null);

export const textColumn = (column: Expression) =>
  keyColumn(sql`lower((${column}) collate "und-x-icu")`);

/** Gives `eq` a condition of its own, which can use an index. */
export const withLookUp =
  (equals: (value: string) => Condition, other?: Column): Column =>
  (op, value) =>
    op === 'eq' && value !== null ? equals(value) : other?.(op, value);

export const idColumn = (type: ResourceType, column: Expression) =>
  withLookUp(
    (value) => sql`${column} = ${ownId(type, value) ?? 0}`,
    (op) => (op === 'pr' ? sql`${column} is not null` : undefined),
  );

export const booleanColumn =
  (column: Expression): Column =>
  (op, value) => {
    if (op === 'pr') return sql`true`;
    const word = value?.toLowerCase();
    if (op !== 'eq' || (word !== 'true' && word !== 'false')) return undefined;
    return sql`(${column}) = ${word === 'true'}`;
  };

export const instantColumn =
  (column: Expression): Column =>
  (op, value) => {
    if (op === 'pr') return sql`true`;
    const instant = z.iso.datetime({ offset: true }).safeParse(value).data;
    return instant && signs[op]
      ? sql`${column} ${sql.raw(signs[op])} ${new Date(instant)}`
      : undefined;
  };
