import type * as contract from '#contract/compliance.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { describePriorities } from '#modules/assignments/api.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { orgName, readSetting } from '#modules/org/api.ts';
import { actorName } from '#modules/people/api.ts';
import { inBatches } from '#platform/batches.ts';
import type { UserContext } from '#platform/context.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { writeXlsx, type Cell, type SheetToWrite } from '#platform/tabular/write-xlsx.ts';
import { findChosen } from './heading.ts';
import { seesEveryone } from './policy.ts';
import { findPeople, findRows } from './rows.ts';
import { peopleTable, summaryTable, termsOf } from './sheets.ts';
import { summarise } from './summary.ts';
import { openView, type View } from './view.ts';

type Input = CheckedInput<typeof contract.downloadComplianceCsv>;

const title = 'Compliance report';
/** Other requests wait while a batch is put into words. */
const peopleInBatch = 500;

/** The organisation's own words for the priorities. */
const findLabels = async (ctx: UserContext) =>
  Object.fromEntries((await describePriorities(ctx)).map(({ key, label }) => [key, label || key]));

/** The view fixes what is known, so the batches agree however long the reader takes, and no connection is held between them. */
async function sheetOf(
  ctx: UserContext,
  view: View,
  input: Input,
  everyone: () => Promise<{ personIds: number[] }>,
) {
  const { columns, cellsOf } = peopleTable(await findLabels(ctx));
  async function* batches() {
    for (const personIds of inBatches((await everyone()).personIds, peopleInBatch))
      yield (await findRows(ctx, view, { ...input, personIds })).map(cellsOf);
  }
  return { name: 'People', columns, batches: batches() };
}

async function peopleSheet(ctx: UserContext, view: View, input: Input) {
  const found = await findPeople(ctx, view, input);
  return { ...found, ...(await sheetOf(ctx, view, input, async () => found)) };
}

async function summarySheet(ctx: UserContext, view: View, { by = 'unit', ...input }: Input) {
  const { parts, ...figures } = await summarise(ctx, view, { ...input, by });
  const { columns, cellsOf } = summaryTable(by);
  return { name: 'Summary', columns, batches: [parts.map(cellsOf)], ...figures };
}

/** Records the export, and returns its name and what it says about itself. */
async function begin(
  ctx: UserContext,
  view: View,
  { q, ...input }: Input,
  format: 'csv' | 'xlsx',
  { counts, people }: Pick<contract.ComplianceHeading, 'counts' | 'people'>,
) {
  const { day, reading } = view;
  await recordAudit(ctx, 'compliance.exported', {
    details: { ...input, day, reading, format, people },
    personal: q ? { search: q } : undefined,
  });
  const making = {
    counts,
    people,
    chosen: await findChosen(ctx, view, input, people),
    organisation: await readSetting(ctx, orgName),
    maker: await actorName(ctx),
    isOfEveryone: seesEveryone(ctx),
    labels: await findLabels(ctx),
  };
  return {
    fileName: `compliance-${day}-as-known-${reading}.${format}`,
    terms: termsOf(view, { ...input, q }, making),
  };
}

function plain(cell: Cell) {
  if (cell === null || typeof cell !== 'object') return cell;
  return 'day' in cell ? cell.day : `${(cell.share * 100).toFixed(1)}%`;
}

export async function downloadComplianceCsv(ctx: UserContext, input: Input) {
  const view = await openView(ctx, input);
  const sheet = await (input.by ? summarySheet : peopleSheet)(ctx, view, input);
  const { fileName, terms } = await begin(ctx, view, input, 'csv', sheet);
  // Strict readers want every line to have as many fields.
  const line = (cells: Cell[]) => sheet.columns.map((_, index) => plain(cells[index] ?? null));
  async function* lines() {
    yield [...terms, [], sheet.columns.map(({ name }) => name)].map(line);
    for await (const rows of sheet.batches) yield rows.map(line);
  }
  return { fileName, content: writeCsv(line([title]), lines()) };
}

export async function downloadComplianceXlsx(ctx: UserContext, input: Input) {
  const view = await openView(ctx, input);
  const summary = await summarySheet(ctx, view, input);
  // The summary has the same figures, so the download can begin before the people are found.
  const people = await sheetOf(ctx, view, input, () => findPeople(ctx, view, input));
  const { fileName, terms } = await begin(ctx, view, input, 'xlsx', summary);
  const about: SheetToWrite = {
    name: 'About',
    columns: [
      { name: title, width: 22 },
      { name: '', width: 40 },
    ],
    batches: [terms],
  };
  return { fileName, content: writeXlsx([about, summary, people]) };
}
