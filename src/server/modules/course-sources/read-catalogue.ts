import type { CardFields } from '#contract/authoring.ts';
import type { CatalogueRemark } from '#contract/course-sources.ts';
import { withFile } from '#modules/files/api.ts';
import { skillFinder, type SkillFinder } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { plainText, safeHtml, shorten } from '#platform/rich-text.ts';
import { readMinutes } from '#platform/tabular/cells.ts';
import { readTable, type Table } from '#platform/tabular/read-table.ts';
import type { Row } from '#platform/tabular/sheet.ts';
import { fold } from '#platform/text-search.ts';
import {
  catalogueColumns,
  catalogueRows,
  type CatalogueColumn,
  type CatalogueReason,
} from '#rules/catalogues.ts';
import { limits } from '#rules/limits.ts';
import type { MessageParams } from '#rules/messages.ts';
import { isWebAddress } from '#rules/paths.ts';
import { readLanguage } from './catalogue-values.ts';

export interface CatalogueEntry {
  row: number;
  externalId: string;
  launchUrl: string;
  /** Only what the file has a column for. */
  fields: Partial<CardFields> & { title: string };
}

const needed = { id: 200, title: 200, url: 2000 } as const;

const isColumn = (key: string): key is CatalogueColumn => key in catalogueColumns;
function meaningOf(name: string): CatalogueColumn | undefined {
  const bare = fold(name).replaceAll(/[^a-z]/g, '');
  return Object.keys(catalogueColumns)
    .filter(isColumn)
    .find((key) => catalogueColumns[key].split(' ').includes(bare));
}

/** Every usable row, with what is wrong in the others. */
export async function readCatalogue(ctx: Context, fileId: number) {
  const findSkill = await skillFinder(ctx);
  const isKnownColumn = (name: string) => meaningOf(name) !== undefined;
  return withFile(ctx, fileId, (path) =>
    readTable(path, { isKnownColumn }, (table) => readRows(table, findSkill)),
  );
}

async function readRows(table: Table, findSkill: SkillFinder) {
  const { columns } = table;
  const meanings = columns.map(meaningOf);
  const missing = Object.keys(needed).find((key) => !meanings.some((meaning) => meaning === key));
  if (missing)
    throw new Problem('columnNotFound', { column: missing, columns: columns.join(', ') });

  const entries: CatalogueEntry[] = [];
  const remarks: CatalogueRemark[] = [];
  /** Rejected rows are here too, so that a course with a faulty row is not taken to be absent. */
  const rowsById = new Map<string, number>();
  let count = 0;
  for await (const row of table.rows()) {
    if (++count > catalogueRows) throw new Problem('tooManyRows', { limit: catalogueRows });
    const reader = rowReader(row, columns, meanings, remarks);
    const externalId = reader.cell('id') ?? '';
    const earlier = rowsById.get(externalId);
    if (earlier === undefined) rowsById.set(externalId, row.number);

    if (externalId && earlier) reader.reject('id', 'repeated', { row: earlier });
    else if (row.cells.slice(columns.length).some(Boolean)) reader.reject('id', 'tooManyCells');
    else if (isUsable(reader))
      entries.push({
        row: row.number,
        externalId,
        launchUrl: reader.cell('url') ?? '',
        fields: readFields(reader, findSkill),
      });
  }
  if (count === 0) throw new Problem('noDataRows');

  const unusedColumns = columns.filter((name, index) => {
    const meaning = meanings[index];
    return name && (!meaning || meanings.indexOf(meaning) < index);
  });
  return { entries, remarks, unusedColumns, listedIds: new Set(rowsById.keys()) };
}

function rowReader(
  { number: row, cells }: Row,
  columns: string[],
  meanings: (CatalogueColumn | undefined)[],
  remarks: CatalogueRemark[],
) {
  const remark =
    (isRejected: boolean) =>
    (key: CatalogueColumn, code: CatalogueReason, params: MessageParams = {}) =>
      void remarks.push({
        row,
        column: columns[meanings.indexOf(key)] ?? '',
        code,
        params,
        isRejected,
      });
  return {
    /** Undefined where the file has no such column. */
    cell: (key: CatalogueColumn) =>
      meanings.includes(key) ? (cells[meanings.indexOf(key)] ?? '') : undefined,
    reject: remark(true),
    warn: remark(false),
  };
}
type RowReader = ReturnType<typeof rowReader>;

function isUsable({ cell, reject }: RowReader): boolean {
  for (const key of ['id', 'title', 'url'] as const) {
    const value = cell(key) ?? '';
    if (!/[\p{L}\p{N}]/u.test(value)) reject(key, 'required');
    else if (value.length > needed[key]) reject(key, 'tooLong', { max: needed[key] });
    else if (key === 'url' && !isWebAddress(value))
      reject(key, 'url', { value: shorten(value, 60) });
    else continue;
    return false;
  }
  return true;
}

function readFields({ cell, warn }: RowReader, findSkill: SkillFinder) {
  const fields: CatalogueEntry['fields'] = { title: cell('title') ?? '' };
  function read<T>(
    key: CatalogueColumn,
    reason: CatalogueReason,
    parse: (text: string) => T | undefined,
  ) {
    const text = cell(key) ?? '';
    const value = text === '' ? null : parse(text);
    if (value === undefined) warn(key, reason, { value: shorten(text, 60) });
    return value ?? null;
  }

  const description = cell('description');
  if (description !== undefined) fields.summary = shorten(plainText(safeHtml(description)), 499);
  const provider = cell('provider');
  if (provider) fields.provider = shorten(provider, 99);
  if (cell('language') !== undefined) fields.language = read('language', 'language', readLanguage);
  const unit = (['minutes', 'hours'] as const).find((key) => cell(key) !== undefined);
  if (unit) fields.durationMinutes = read(unit, 'duration', (text) => readMinutes(text, unit));

  const skills = cell('skills');
  if (skills === undefined) return fields;
  // A skill's own name can hold a comma.
  const names = skills
    .split(/[;|\n]/)
    .flatMap((name) => (findSkill.meant(name) ? name : name.split(',')))
    .filter((name) => name.trim() !== '');
  const ids = new Set<number>();
  for (const name of names) {
    const skill = findSkill.meant(name);
    if (skill && !skill.retiredAt) ids.add(skill.id);
    else warn('skills', 'skill', { value: shorten(name.trim(), 60) });
  }
  return {
    ...fields,
    skills: [...ids].slice(0, limits.skillsPerCard).map((id) => ({ id, level: 1 })),
  };
}
