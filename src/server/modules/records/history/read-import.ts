import { sql, type UpdateObject } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/history-import.ts';
import type { Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { byName, pageFrom, type Paging } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { historyReasons, type CourseMatch, type HistoryNote } from '#rules/history-import.ts';
import { fill } from '#rules/messages.ts';
import type { HistoryImportRecord } from '../tables.ts';
import { stagedMinutes } from './count.ts';

const selectImports = (ctx: Context) =>
  ctx.db
    .selectFrom('historyImports')
    .selectAll()
    .select(sql<boolean>`file_id is not null`.as('hasFile'));

export const findImport = async (ctx: Context, id: number) =>
  found(await selectImports(ctx).where('id', '=', id).executeTakeFirst());

export const listImports = (ctx: Context, paging: Paging) =>
  pageFrom(selectImports(ctx).orderBy('id', 'desc'), paging);

type Changes = UpdateObject<Tables, 'historyImports'>;

/** Begins a step, if the import is in one of these states. Any step that is still running is overtaken. */
export async function moveOn(
  ctx: Context,
  id: number,
  from: contract.HistoryState[],
  changes: Changes,
) {
  const moved = await ctx.db
    .updateTable('historyImports')
    .set({ ...changes, failure: null, progress: 0, run: sql<number>`run + 1` })
    .where('id', '=', id)
    .where('state', 'in', from)
    .where('fileId', 'is not', null)
    .returning('requestedBy')
    .executeTakeFirst();
  return found(moved, 'importNotReady');
}

/** Changes an import for a running step, and says whether that is still the step which counts. */
export async function report(
  ctx: Context,
  { id, run }: Pick<HistoryImportRecord, 'id' | 'run'>,
  changes: Changes,
) {
  const changed = await ctx.db
    .updateTable('historyImports')
    .set(changes)
    .where((eb) => eb.and({ id, run }))
    .returning('id')
    .executeTakeFirst();
  return changed !== undefined;
}

/** Those with the most rows first. */
export const selectCourses = (ctx: Context, id: number) =>
  ctx.db
    .selectFrom('historyImportCourses as course')
    .leftJoin('cards as card', 'card.id', 'course.cardId')
    .select(['course.course as id', 'code', 'course.title', 'match', 'totals'])
    .select(
      sql<contract.HistoryCourse['card']>`case when card.id is not null then
        json_build_object('id', card.id, 'name', card.title, 'is_record_only', card.is_record_only) end`.as(
        'card',
      ),
    )
    .where('importId', '=', id)
    .orderBy(sql`(totals ->> 'rows')::int`, 'desc')
    .orderBy(byName('course.nameKey'))
    .orderBy('course.course');

export async function listCourses(
  ctx: Context,
  { id, q, matched, ...paging }: CheckedInput<typeof contract.listHistoryCourses>,
) {
  await findImport(ctx, id);
  let query = selectCourses(ctx, id).where(sql<boolean>`strpos(course.key, ${nameKey(q)}) > 0`);
  if (matched)
    query = query.where(sql`coalesce(not card.is_record_only, false)`, '=', matched === 'yes');
  return pageFrom(query, paging);
}

export const selectRows = (ctx: Context, id: number) =>
  ctx.db
    .selectFrom('historyImportRows as staged')
    .innerJoin('historyImportCourses as course', (join) =>
      join
        .onRef('course.importId', '=', 'staged.importId')
        .onRef('course.course', '=', 'staged.course'),
    )
    .select(['row', 'outcome', 'note', 'match'])
    .where('staged.importId', '=', id)
    .orderBy('row');

/** Why a row was rejected or skipped: for a fault of its own, or else for its course. */
export function explain(
  { layout, options: { uses } }: HistoryImportRecord,
  row: { note: HistoryNote | null; match: CourseMatch },
) {
  const index = Math.max(uses.indexOf('course_title'), uses.indexOf('course_id'));
  const code = row.match === 'ambiguous' ? 'courseAmbiguous' : 'courseLeftOut';
  const note: HistoryNote = row.note ?? {
    column: layout.columns[index]?.name ?? '',
    code,
    params: {},
  };
  return { ...note, reason: fill(historyReasons[note.code], note.params) };
}

export async function listRows(
  ctx: Context,
  { id, show, ...paging }: CheckedInput<typeof contract.listHistoryRows>,
) {
  const record = await findImport(ctx, id);
  const query = selectRows(ctx, id)
    .leftJoin('cards as card', 'card.id', 'course.cardId')
    .leftJoin('people', 'people.id', 'personId')
    .select([
      'day',
      sql<string>`coalesce(people.name, written_person)`.as('person'),
      sql<string>`coalesce(nullif(course.title, ''), code)`.as('course'),
      sql<number | null>`score::float8`.as('score'),
      stagedMinutes.as('creditMinutes'),
    ]);
  const { items, total } = await pageFrom(show ? query.where('outcome', '=', show) : query, paging);
  return {
    total,
    items: items.map((row) => ({
      ...row,
      id: row.row,
      note: row.outcome === 'rejected' || row.outcome === 'skipped' ? explain(record, row) : null,
    })),
  };
}
