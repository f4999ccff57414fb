import { xlsxSheets } from '#platform/tabular/xlsx-sheets.ts';
import { openZip } from '#platform/zip.ts';
import { scratchFile } from './scratch.ts';

/** Each sheet's cells as text, by its name. */
export async function readWorkbook(bytes: Uint8Array): Promise<Record<string, string[][]>> {
  const zip = await openZip(scratchFile(bytes, 'file.xlsx'));
  const sheets = {};
  for (const sheet of await xlsxSheets(zip))
    sheets[sheet.name] = (await Array.fromAsync(sheet.rows())).map(({ cells }) => cells);
  zip.close();
  return sheets;
}
