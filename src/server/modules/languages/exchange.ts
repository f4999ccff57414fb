import { longestText } from '#contract/languages.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { storeImportFile, withFile } from '#modules/files/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import type { Upload } from '#platform/http/upload.ts';
import { Problem } from '#platform/problem.ts';
import { columnKey } from '#platform/tabular/columns.ts';
import { readTable, type Table } from '#platform/tabular/read-table.ts';
import { cleanCell } from '#platform/tabular/sheet.ts';
import { writeXlsx } from '#platform/tabular/write-xlsx.ts';
import { fieldError, type FieldError, type FieldErrorCode } from '#rules/field-errors.ts';
import { languageNames, languages, type Language } from '#rules/languages.ts';
import type { MessageParams } from '#rules/messages.ts';
import { faultIn } from '#rules/texts.ts';
import { findWordings } from './list-texts.ts';
import { lockWordings, storeRewordings } from './reword.ts';

/** Far more than any language has texts. */
const mostRows = 50_000;
const rejectionsListed = 100;

/** The column of translations is named by its language's tag, so that a file cannot be imported into another. */
export async function exportLanguage(ctx: Context, { language }: { language: Language }) {
  const rows = (await findWordings(ctx, language)).map(
    ({ key, english, numbers, own, shipped }) => [
      key,
      english,
      numbers?.join(', ') ?? null,
      own ?? shipped,
    ],
  );
  const columns = [
    { name: 'Key', width: 40 },
    { name: 'English', width: 70 },
    { name: 'For the numbers', width: 16 },
    { name: language, width: 70 },
  ];
  return {
    fileName: `texts-${language}.xlsx`,
    content: writeXlsx([{ name: languageNames[language], columns, batches: [rows] }]),
  };
}

async function readRows(table: Table, language: Language) {
  const names = table.columns.map(columnKey);
  const [keyAt = 0, textAt = 0] = ['Key', language].map((column) => {
    const index = names.indexOf(columnKey(column));
    if (index >= 0) return index;
    throw new Problem('columnNotFound', { column, columns: table.columns.slice(0, 30).join(', ') });
  });
  const rows = [];
  for await (const { number, cells } of table.rows()) {
    if (rows.length === mostRows) throw new Problem('tooManyRows', { limit: mostRows });
    const [key = '', text = ''] = [cells[keyAt], cells[textAt]];
    rows.push({ row: number, key: key.slice(0, 200), text: text.slice(0, longestText + 1) });
  }
  return rows;
}

const knownColumns = new Set(['Key', 'English', ...languages].map(columnKey));
const isKnownColumn = (name: string) => knownColumns.has(columnKey(name));

/** An empty cell changes nothing, and a text that is put back as it came ends its rewording. Rows with a fault are left out, and listed. */
export async function importLanguage(outer: Context, language: Language, upload: Upload) {
  const file = await storeImportFile(outer, `texts-${language}`, upload);
  const rows = await withFile(outer, file.id, (path) =>
    readTable(path, { isKnownColumn }, (table) => readRows(table, language)),
  );

  return transaction(outer, async (ctx) => {
    const wordings = await lockWordings(ctx, language);
    const seen = new Set<string>();
    const changes: { key: string; text: string | null }[] = [];
    const rejected: (FieldError & { row: number; key: string })[] = [];

    for (const { row, key, text } of rows) {
      const present = wordings.get(key);
      const isRepeated = seen.has(key);
      seen.add(key);
      // A table loses special spaces, which is no reason to call a text changed.
      const isLike = (other: string | null) => text === cleanCell(other ?? '');
      if (!text || (present && !isRepeated && isLike(present.own ?? present.shipped))) continue;

      const reject = (code: FieldErrorCode, params?: MessageParams) =>
        rejected.push({ ...fieldError(language, code, params), row, key });
      const fault = present && faultIn(present, text);
      if (!present) reject('unknownText');
      else if (isRepeated) reject('repeated');
      else if (text.length > longestText) reject('tooLong', { max: longestText });
      else if (fault) reject(fault.code, fault.params);
      else changes.push({ key, text: isLike(present.shipped) ? null : text });
    }

    await storeRewordings(ctx, language, changes);
    await recordAudit(ctx, 'text.imported', { details: { language, count: changes.length } });
    return {
      changed: changes.length,
      unchanged: rows.length - changes.length - rejected.length,
      rejectedCount: rejected.length,
      rejected: rejected.slice(0, rejectionsListed),
    };
  });
}
