import type { ReportDefinition, ReportFilter } from '#contract/reports-definition.ts';
import type { ReportCell, ReportColumn, ReportField } from '#contract/reports.ts';
import { orgName, readSetting } from '#modules/org/api.ts';
import { actorName } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { writeXlsx, type Cell } from '#platform/tabular/write-xlsx.ts';
import { fill } from '#rules/messages.ts';
import { reportWords } from '#rules/reports-words.ts';
import { itemFields } from '#rules/reports.ts';
import { findChoices } from './choices.ts';
import { daysOf } from './periods.ts';
import type { ReportPlan, ResultRow } from './plan-report.ts';

export interface Sheet {
  name: string;
  definition: ReportDefinition;
  plan: ReportPlan;
  batches: AsyncIterable<ResultRow[]> | Iterable<ResultRow[]>;
}

const fieldWords: Record<string, string | undefined> = reportWords.fields;
const valueWords: Record<string, Record<string, string> | undefined> = reportWords.values;
const fieldIn = ({ fields }: ReportPlan, key: string | null) =>
  fields.find((field) => field.key === key);
const nameOf = (field?: ReportField) => field?.name ?? fieldWords[field?.key ?? ''] ?? '';

function headingOf({ plan, definition }: Sheet, { field, measure, span }: ReportColumn): string {
  if (measure === 'count') return reportWords.counts[definition.dataset];
  const template = measure ? reportWords.measures[measure] : reportWords.spans[span ?? 'day'];
  return fill(template, { field: nameOf(fieldIn(plan, field)) });
}

function optionWords(field?: ReportField) {
  const words = field && valueWords[field.type === 'flag' ? 'flag' : field.key];
  return new Map(field?.options.map(({ value, name }) => [value, name ?? words?.[value] ?? value]));
}

/** The rows, with each choice in words and each other value as `write` gives it. */
async function* linesOf<Written>(
  { plan, batches }: Sheet,
  write: (value: ReportCell, column: ReportColumn) => Written,
) {
  const columns = plan.columns.map((column, index) => ({
    column,
    name: `c${index}`,
    words: optionWords(column.measure ? undefined : fieldIn(plan, column.field)),
  }));
  for await (const rows of batches)
    yield rows.map((row) =>
      columns.map(({ column, name, words }) => {
        const value = row[name] ?? null;
        return (typeof value === 'string' && words.get(value)) || write(value, column);
      }),
    );
}

export const fileNameOf = ({ name, plan }: Sheet, format: string) =>
  `${
    name
      .normalize('NFKD')
      .toLowerCase()
      .replaceAll(/\p{M}/gu, '')
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'report'
  }-${plan.calendar.today}.${format}`;

/** One heading and then the rows, so that any program can read it. */
export const asCsv = (sheet: Sheet) =>
  writeCsv(
    sheet.plan.columns.map((column) => headingOf(sheet, column)),
    linesOf(sheet, (value, { type }) =>
      type === 'share' && value !== null ? Number((Number(value) * 100).toFixed(2)) : value,
    ),
  );

function workbookCell(value: ReportCell, { type }: ReportColumn): Cell {
  if (value === null) return null;
  if (type === 'share') return { share: Number(value) };
  // Excel has no days before these, and miscounts the first two months of 1900.
  return type === 'day' && String(value) >= '1900-03' ? { day: String(value) } : value;
}

async function valuesOf(ctx: UserContext, plan: ReportPlan, filter: ReportFilter) {
  if ('text' in filter) return filter.text;
  if ('values' in filter) {
    const words = optionWords(fieldIn(plan, filter.field));
    return filter.values.map((value) => words.get(value) ?? value).join(', ');
  }
  const item = itemFields.find((field) => field === filter.field);
  if ('ids' in filter && item)
    return (await findChoices(ctx, item, '', filter.ids)).map(({ name }) => name).join(', ');
  if (filter.op === 'between') return `${filter.min ?? '…'} – ${filter.max ?? '…'}`;
  if (filter.op === 'betweenDays') return `${filter.from ?? '…'} – ${filter.to ?? '…'}`;
  if (filter.op !== 'inPeriod') return '';
  const { from, to } = daysOf(filter.period, plan.calendar);
  return `${reportWords.periods[filter.period]} (${from} – ${to})`;
}

/** What a workbook says about itself, since it will be read far from the page that made it. */
export async function describe(
  ctx: UserContext,
  { name, definition, plan }: Omit<Sheet, 'batches'>,
) {
  const terms: Cell[][] = [
    ['Name', name],
    ['Organisation', await readSetting(ctx, orgName)],
    ['Made on', { day: plan.calendar.today }],
    ['Time zone', plan.calendar.timeZone],
    ['With the rights of', await actorName(ctx)],
  ];
  for (const filter of definition.filters)
    terms.push([
      `${nameOf(fieldIn(plan, filter.field))} ${reportWords.operators[filter.op]}`,
      await valuesOf(ctx, plan, filter),
    ]);
  return terms;
}

export function asXlsx(sheet: Sheet, terms: Cell[][]) {
  const columns = sheet.plan.columns.map((column) => {
    const name = headingOf(sheet, column);
    const usual = column.type === 'item' || column.type === 'text' ? 30 : 14;
    return { name, width: Math.max(usual, name.length + 3) };
  });
  const about = [
    { name: 'Report', width: 34 },
    { name: '', width: 50 },
  ];
  return writeXlsx([
    { name: 'Rows', columns, batches: linesOf(sheet, workbookCell) },
    { name: 'About', columns: about, batches: [terms] },
  ]);
}
