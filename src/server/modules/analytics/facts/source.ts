import { sql, type RawBuilder } from 'kysely';
import { factSources, type KindOf, type SourceName } from '#rules/analytics.ts';

type Sql = RawBuilder<unknown>;

/** How a source's facts are read from the tables. The numbers are expressions on `from`. */
export interface FactQuery {
  from: Sql;
  person: Sql;
  day?: Sql;
  item?: Sql;
  /** The kind's name, as text. */
  kind?: Sql;
  value?: Sql;
}

export interface Moment {
  now: Date;
  today: string;
  /** The day of an instant in the organisation's zone. */
  dayOf: (instant: string) => Sql;
}

/** The first kind whose condition holds. */
export const firstKind = <Source extends SourceName>(
  _source: Source,
  ...cases: [KindOf<Source>, Sql][]
) =>
  sql`case ${sql.join(
    cases.map(([kind, when]) => sql`when ${when} then ${sql.lit(kind)}`),
    sql` `,
  )} end`;

export const kindNumber = (source: SourceName, kind: Sql) =>
  sql`array_position(${factSources[source].kinds}::text[], ${kind}) - 1`;
