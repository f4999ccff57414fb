import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/reports.ts';
import type { UserContext } from '#platform/context.ts';
import type { Exchange } from '#platform/http/exchange.ts';
import { readAll } from './execute.ts';
import { planReport } from './plan-report.ts';

export async function runReport(
  ctx: UserContext,
  { definition, page, pageSize }: CheckedInput<typeof contract.runReport>,
  exchange: Exchange,
) {
  const gone = exchange.whenGone();
  const { columns, query, cellsOf, isSummary } = await planReport(ctx, definition);
  const offset = (page - 1) * pageSize;
  const rows = await readAll(ctx, query({ limit: pageSize + 1, offset }), gone);

  const isLast = rows.length <= pageSize && (rows.length > 0 || page === 1);
  const counted = isSummary && rows[0] ? Number(rows[0].total) : null;
  return {
    columns,
    rows: rows.slice(0, pageSize).map(cellsOf),
    total: isLast ? offset + rows.length : counted,
  };
}

export async function countReport(
  ctx: UserContext,
  { definition }: CheckedInput<typeof contract.countReport>,
  exchange: Exchange,
) {
  const gone = exchange.whenGone();
  const { count } = await planReport(ctx, {
    ...definition,
    measures: [{ of: 'count' }],
    sort: null,
  });
  return (await readAll(ctx, count, gone))[0] ?? { total: 0 };
}
