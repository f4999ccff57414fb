import { sql, type RawBuilder } from 'kysely';
import type { ReportDefinition } from '#contract/reports-definition.ts';
import type { UserContext } from '#platform/context.ts';
import type { FieldOf, ReportDataset } from '#rules/reports.ts';

export type Sql = RawBuilder<unknown>;

/** How one field is read. */
export interface FieldSql {
  value: Sql;
  /** Of an item. Two with the same name are different groups. */
  id?: Sql;
  /** For a filter on an item, where that is more than comparing `id`. */
  isAmong?: (ids: number[]) => Sql;
  /** What it sorts by, if not its value. */
  rank?: Sql;
  /** A day whose value is a moment. */
  isMoment?: boolean;
  /** A sort by it can then follow an index. */
  isNeverEmpty?: boolean;
}

/** The rows of a dataset that one reader may see. */
export interface Source<Field extends string = string> {
  /** The tables of a `from` clause. */
  from: Sql;
  /** The same rows in parts, each of which can be read in the order of an index. */
  parts?: Sql[];
  isVisible: Sql;
  /** The column by which `people as person` is joined, unless it is in `from` already. */
  personColumn?: string;
  fields: Record<Field, FieldSql>;
  /** Tells all rows apart, and is quick to follow. */
  order: Sql[];
  isOrderDescending?: boolean;
}

export type SourceOf<Dataset extends ReportDataset> = (
  ctx: UserContext,
  definition: ReportDefinition,
) => Promise<Source<Exclude<FieldOf<Dataset>, FieldOf<'people'>> & string>>;

export const flagOf = (condition: Sql): FieldSql => ({
  value: sql`case ${condition} when true then 'yes' when false then 'no' end`,
});

export const cardFields = {
  card: { value: sql`card.title`, id: sql`card.id`, isNeverEmpty: true },
  cardType: { value: sql`card.card_type` },
  provider: { value: sql`nullif(card.provider, '')` },
};
