import assert from 'node:assert/strict';
import { createReadStream, createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { parse } from 'csv-parse';
import { urlOf } from '#contract/endpoint.ts';
import { reportDefinition } from '#contract/reports-definition.ts';
import { reportTemplates } from '#contract/reports-templates.ts';
import {
  countReport,
  createReport,
  downloadReportCsv,
  downloadReportXlsx,
  runReport,
} from '#contract/reports.ts';
import { xlsxSheets } from '#platform/tabular/xlsx-sheets.ts';
import { openZip } from '#platform/zip.ts';
import { startServer } from '#testing/process.ts';
import { scratchFolder } from '#testing/scratch.ts';
import { headersOf, sizes } from './company/index.ts';
import { measureWait } from './load/drive.ts';
import { onStage, type Stage } from './load/stage.ts';
import { repeat, type Result } from './measure.ts';
import { canMeasureRise, measureRise } from './memory.ts';

const administrator = 1;
const wantedRows = 1_000_000;
const needsPostgres = 'Reports were not measured: they need TRELLIS_TEST_DATABASE_URL and Linux.';
const canRun = () => process.env.TRELLIS_TEST_DATABASE_URL && canMeasureRise;

const columns = 'person employeeId email unit manager card cardType completedOn score hours';
const records = reportDefinition.parse({ dataset: 'learning', columns: columns.split(' ') });

/** The latest learning records, from the last day that still gives a million. */
async function saveMillion(stage: Stage) {
  const { rows } = await stage.call(administrator, runReport, {
    definition: {
      dataset: 'learning',
      groupBy: [{ field: 'completedOn', span: 'day' }],
      measures: [{ of: 'count' }],
      sort: { column: 'completedOn', isDescending: true },
    },
    pageSize: 200,
  });
  let sum = 0;
  const from = rows.find(([, count]) => (sum += Number(count)) >= wantedRows)?.[0];
  const filter = { field: 'completedOn', op: 'betweenDays', from, to: null };
  const definition = reportDefinition.parse({ ...records, filters: [filter] });
  const { total } = await stage.call(administrator, countReport, { definition });
  assert.ok(total >= wantedRows);
  return {
    total,
    ...(await stage.call(administrator, createReport, { name: 'Bench', definition })),
  };
}

async function countOf(rows: AsyncIterable<unknown>): Promise<number> {
  let count = 0;
  for await (const _ of rows) count += 1;
  return count - 1;
}

const formats = {
  CSV: {
    endpoint: downloadReportCsv,
    countRows: (path: string) => countOf(createReadStream(path).pipe(parse({ bom: true }))),
  },
  xlsx: {
    endpoint: downloadReportXlsx,
    async countRows(path: string) {
      const zip = await openZip(path);
      let count = 0;
      for (const sheet of await xlsxSheets(zip))
        if (sheet.name?.startsWith('Rows')) count += await countOf(sheet.rows());
      zip.close();
      return count;
    },
  },
};

/** Each run has a new server, so that none gains from memory that an earlier export has already taken. */
async function measureExport(
  { settings }: Stage,
  { id, total }: { id: number; total: number },
  format: keyof typeof formats,
): Promise<Result> {
  const { endpoint } = formats[format];
  const path = join(scratchFolder(), `report.${format}`);
  const rises: number[] = [];
  const timing = await repeat(async () => {
    const server = await startServer(settings);
    try {
      const { seconds, megabytes } = await measureRise(server.pid, async () => {
        const headers = headersOf(administrator);
        const { ok, body } = await fetch(server.url + urlOf(endpoint, { id }), { headers });
        assert.ok(ok && body);
        await pipeline(body, createWriteStream(path));
      });
      rises.push(megabytes);
      return seconds;
    } finally {
      await server.stop();
    }
  });
  assert.equal(await formats[format].countRows(path), total);
  return {
    name: `Export ${total} rows as ${format}`,
    database: 'postgres',
    ...timing,
    rowsPerSecond: Math.round(total / timing.seconds),
    memory: { megabytes: Math.max(...rises), runs: rises, target: 150 },
  };
}

export async function exportReports(): Promise<Result[] | string> {
  if (!canRun()) return needsPostgres;
  return onStage(sizes.full, async (stage) => {
    const report = await saveMillion(stage);
    return [await measureExport(stage, report, 'CSV'), await measureExport(stage, report, 'xlsx')];
  });
}

/** The first page of all learning records, and of each ready-made report, for the whole company. */
export async function openReports(): Promise<Result[] | string> {
  if (!canRun()) return needsPostgres;
  return onStage(sizes.full, async (stage) => {
    const results = [];
    for (const [name, definition] of Object.entries({ records, ...reportTemplates }))
      results.push(
        await measureWait(`First page of the report ${name}`, { times: 3 }, () =>
          stage.call(administrator, runReport, { definition }),
        ),
      );
    return results;
  });
}
