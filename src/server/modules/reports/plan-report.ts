import { sql } from 'kysely';
import type { ReportDefinition } from '#contract/reports-definition.ts';
import type { ReportCell } from '#contract/reports.ts';
import type { UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { fieldKey } from '#rules/custom-fields.ts';
import { findCalendar } from './calendar.ts';
import { findFields } from './catalogue.ts';
import { checkDefinition } from './check-definition.ts';
import { applicationsSource } from './datasets/applications.ts';
import { assignmentsSource } from './datasets/assignments.ts';
import type { FieldSql, Source, Sql } from './datasets/field.ts';
import { learningSource } from './datasets/learning.ts';
import {
  customFieldSql,
  findCustomFields,
  peopleSource,
  personFields,
  personJoins,
} from './datasets/people.ts';
import { skillsSource } from './datasets/skills.ts';
import { allOf, conditionOf } from './filters.ts';
import { measureOutput, plainOutput, spanOutput, type Output } from './outputs.ts';
import { refuseClosed } from './policy.ts';

const sources = {
  people: peopleSource,
  learning: learningSource,
  assignments: assignmentsSource,
  skills: skillsSource,
  applications: applicationsSource,
};

/** Its cells are `c0`, `c1` and so on. A page of a summary also has the `total` of its groups. */
export type ResultRow = Record<string, ReportCell>;

interface Stretch {
  limit: number;
  offset: number;
}

interface SortKey {
  rank: Sql;
  isDescending?: boolean;
  isNeverEmpty?: boolean;
}

const nameOf = (letter: string, index: number) => sql.raw(`${letter}${index}`);
const listed = (letter: string, values: Sql[]) =>
  values.map((value, index) => sql`${value} as ${nameOf(letter, index)}`);
const cut = (stretch?: Stretch) =>
  stretch ? sql`limit ${stretch.limit} offset ${stretch.offset}` : sql``;

/** Empty values come last either way. */
function orderBy(keys: SortKey[]) {
  const terms = keys.map(({ isDescending, isNeverEmpty }, index) => {
    const direction = isDescending ? `desc ${isNeverEmpty ? '' : 'nulls last'}` : '';
    return sql`${nameOf('k', index)} ${sql.raw(direction)}`;
  });
  return terms.length > 0 ? sql`order by ${sql.join(terms)}` : sql``;
}

const rawValues = (outputs: Output[], keys: SortKey[]) => [
  ...listed(
    'r',
    outputs.map(({ raw }) => raw),
  ),
  ...listed(
    'k',
    keys.map(({ rank }) => rank),
  ),
];
const cells = (outputs: Output[]) =>
  sql.join(
    listed(
      'c',
      outputs.map(({ shown }, index) => shown(nameOf('r', index))),
    ),
  );

/** What the actor may use of a dataset, and the tables and conditions that give the rows which they may see of it. */
async function openSource(ctx: UserContext, definition: ReportDefinition) {
  const { dataset, columns, filters, groupBy, measures } = definition;
  await refuseClosed(ctx, dataset);
  const fields = await findFields(ctx, dataset);
  checkDefinition(definition, fields);

  const source: Source = await sources[dataset](ctx, definition);
  const reading: Record<string, FieldSql> = { ...source.fields, ...personFields(ctx) };
  const joins = [personJoins];
  if (source.personColumn)
    joins.unshift(sql`left join people person on person.id = ${sql.ref(source.personColumn)}`);
  const used = new Set([
    ...columns,
    ...[...filters, ...groupBy, ...measures].map((part) => 'field' in part && part.field),
  ]);
  for (const custom of await findCustomFields(ctx)) {
    if (!used.has(fieldKey(custom.id))) continue;
    const { value, join } = customFieldSql(ctx, custom);
    reading[fieldKey(custom.id)] = { value };
    joins.push(join);
  }

  const fieldOf = (key: string) => ({
    ...found(fields.find((field) => field.key === key)),
    ...found(reading[key]),
  });
  const calendar = await findCalendar(ctx);
  const conditions = allOf([
    source.isVisible,
    ...filters.map((filter) => conditionOf(filter, fieldOf(filter.field), calendar)),
  ]);
  const rowsOf = (from: Sql) => sql`from ${from} ${sql.join(joins, sql` `)} where ${conditions}`;
  return { source, fields, fieldOf, calendar, rowsOf };
}

type Opened = Awaited<ReturnType<typeof openSource>>;

function chosenSort(outputs: Output[], { sort }: ReportDefinition): SortKey[] {
  const output = outputs.find(({ column }) => column.key === sort?.column);
  return output ? [{ ...output, isDescending: sort?.isDescending }] : [];
}

function planList(definition: ReportDefinition, opened: Opened) {
  const { source, fields, fieldOf, calendar, rowsOf } = opened;
  const outputs = definition.columns
    .filter((key) => fields.some((field) => field.key === key))
    .map((key) => plainOutput(fieldOf(key), calendar));
  if (outputs.length === 0) throw new Problem('reportFieldClosed');

  const chosen = chosenSort(outputs, definition);
  const isDescending = source.isOrderDescending;
  const keys = [
    ...chosen,
    ...source.order.map((rank) => ({ rank, isDescending, isNeverEmpty: true })),
  ];
  // This turns an outer join into an inner one, which may then start from the sorted table's index.
  const isPresent = allOf(
    chosen.map(({ rank, isNeverEmpty = false }) => isNeverEmpty && sql`${rank} is not null`),
  );
  function query(stretch?: Stretch) {
    const first = stretch && { limit: stretch.offset + stretch.limit, offset: 0 };
    const parts = (source.parts ?? [source.from]).map(
      (from) =>
        sql`(select ${sql.join(rawValues(outputs, keys))} ${rowsOf(from)} and ${isPresent} ${orderBy(keys)} ${cut(first)})`,
    );
    return sql<ResultRow>`select ${cells(outputs)} from (${sql.join(parts, sql` union all `)}) as found ${orderBy(keys)} ${cut(stretch)}`;
  }
  return { outputs, query };
}

function planSummary(definition: ReportDefinition, { source, fieldOf, calendar, rowsOf }: Opened) {
  const groups = definition.groupBy.map(({ field: key, span = 'month' }) => {
    const field = fieldOf(key);
    return field.type === 'day' ? spanOutput(field, span, calendar) : plainOutput(field, calendar);
  });
  const personId = sql.ref(source.personColumn ?? 'person.id');
  const measures = definition.measures.map((measure) =>
    measureOutput(measure, fieldOf, personId, calendar),
  );
  const outputs = [...groups, ...measures];
  const chosen = chosenSort(outputs, definition);
  const ofGroups = groups.flatMap(({ rank, id }) => (id ? [{ rank }, { rank: id }] : [{ rank }]));
  const keys = [...chosen, ...ofGroups];

  const isSortedByGroup = groups.some(({ column }) => column.key === definition.sort?.column);
  const grouped = [
    ...groups.map((_, index) => nameOf('r', index)),
    ...keys.map((_, index) => nameOf('k', index)).slice(isSortedByGroup ? 0 : chosen.length),
  ];
  const query = (stretch?: Stretch) => sql<ResultRow>`
    select ${cells(outputs)}, count(*) over () as total from (
      select ${sql.join(rawValues(outputs, keys))} ${rowsOf(source.from)}
      ${groups.length > 0 ? sql`group by ${sql.join(grouped)}` : sql``}
    ) as found ${orderBy(keys)} ${cut(stretch)}`;
  return { outputs, query };
}

/** Turns a definition into SQL that gives only what the actor may see. Every page, count, export and mail goes through here. */
export async function planReport(ctx: UserContext, definition: ReportDefinition) {
  const opened = await openSource(ctx, definition);
  const isSummary = definition.measures.length > 0;
  const { outputs, query } = (isSummary ? planSummary : planList)(definition, opened);
  return {
    isSummary,
    fields: opened.fields,
    calendar: opened.calendar,
    columns: outputs.map(({ column }) => column),
    query,
    count: sql<{ total: number }>`select count(*) as total ${opened.rowsOf(opened.source.from)}`,
    cellsOf: (row: ResultRow) => outputs.map((_, index) => row[`c${index}`] ?? null),
  };
}

export type ReportPlan = Awaited<ReturnType<typeof planReport>>;
