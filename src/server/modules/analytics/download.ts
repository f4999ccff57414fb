import type { FigureInput, FigureRow } from '#contract/analytics.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { Problem } from '#platform/problem.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { writeXlsx } from '#platform/tabular/write-xlsx.ts';
import { columnsOf, type RowColumn } from '#rules/analytics-figures.ts';
import { openRows } from './rows.ts';
import type { View } from './view.ts';

const rowsInBatch = 2000;

interface Column {
  name: string;
  width: number;
  cell: (row: FigureRow) => string | number | null;
}

const item = (name: string): Column[] => [{ name, width: 44, cell: (row) => row.item }];
const value = (name: string): Column[] => [{ name, width: 12, cell: (row) => row.value }];
const day = (row: FigureRow) => row.day;

const written: Record<RowColumn, Column[]> = {
  person: [
    { name: 'Employee ID', width: 14, cell: ({ person }) => person?.employeeId ?? null },
    { name: 'Name', width: 28, cell: ({ person }) => person?.name ?? null },
    { name: 'Department', width: 28, cell: ({ person }) => person?.unit ?? null },
  ],
  card: item('Content'),
  lesson: item('Lesson'),
  assignment: item('Assignment'),
  channel: item('Channel'),
  skill: item('Skill'),
  role: item('Job role'),
  opportunity: item('Opportunity'),
  search: item('Search'),
  kind: [{ name: 'Kind', width: 16, cell: (row) => row.kind }],
  day: [{ name: 'Day', width: 12, cell: day }],
  latest: [{ name: 'Latest', width: 12, cell: day }],
  count: [{ name: 'Records', width: 10, cell: (row) => row.count }],
  minutes: value('Minutes'),
  percent: value('Progress %'),
  score: value('Score'),
  times: value('Times'),
};

async function begin(view: View, input: FigureInput, format: 'csv' | 'xlsx') {
  const { reading, batches } = await openRows(view, input);
  if (reading.rows === null) throw new Problem('forbidden');
  const { from, to } = view.period;
  await recordAudit(view.ctx, 'analytics.exported', {
    details: { ...input, from, to, format, rows: reading.rows },
  });
  return {
    fileName: `${input.figure}-${from}-to-${to}.${format}`,
    columns: columnsOf(input.figure).flatMap((column) => written[column]),
    async *lines<Cell>(cellsOf: (row: FigureRow) => Cell[]) {
      for await (const rows of batches(rowsInBatch)) yield rows.map(cellsOf);
    },
  };
}

export async function downloadCsv(view: View, input: FigureInput) {
  const file = await begin(view, input, 'csv');
  const lines = file.lines((row) => file.columns.map(({ cell }) => cell(row)));
  return {
    fileName: file.fileName,
    content: writeCsv(
      file.columns.map(({ name }) => name),
      lines,
    ),
  };
}

export async function downloadXlsx(view: View, input: FigureInput) {
  const file = await begin(view, input, 'xlsx');
  const batches = file.lines((row) =>
    file.columns.map(({ cell }) => (cell === day && row.day ? { day: row.day } : cell(row))),
  );
  return {
    fileName: file.fileName,
    content: writeXlsx([{ name: 'Rows', columns: file.columns, batches }]),
  };
}
