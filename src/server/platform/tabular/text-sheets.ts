import { pipeline } from 'node:stream';
import { parse } from 'csv-parse';
import iconv from 'iconv-lite';
import { errorCode, errorMessage, Problem } from '../problem.ts';
import type { ByteSource } from '../zip.ts';
import { detectEncoding, wideEncoding } from './encoding.ts';
import { cleanCell, type Row, type Sheet } from './sheet.ts';

const separators = [',', ';', '\t', '|'];
const longestRow = 2_000_000;

/** The ways in which a text file might be a table: one for each separator that it could have. */
export async function textSheets(
  source: ByteSource,
  head: Buffer,
  chosenEncoding?: string,
): Promise<Sheet[]> {
  if (chosenEncoding !== undefined && !iconv.encodingExists(chosenEncoding))
    throw new Problem('encodingUnknown', { encoding: String(chosenEncoding) });
  if (!wideEncoding(head) && looksBinary(head)) throw new Problem('fileNotTable');

  const { encoding, isGuess } = chosenEncoding
    ? { encoding: chosenEncoding, isGuess: false }
    : await detectEncoding(source, head);
  const start = iconv.decode(head, encoding);
  if (/^\s*(<[!?a-z]|[[{]\s*["{[])/i.test(start)) throw new Problem('fileNotTable');

  // Excel's own hint, on a line of its own.
  const stated = /^"?sep=(.)"?\s*[\r\n]/i.exec(start)?.[1];
  const candidates = stated
    ? [stated]
    : separators.filter((separator) => separator === ',' || start.includes(separator));

  return candidates.map((separator) => ({
    format: 'text',
    name: null,
    encoding,
    isEncodingGuessed: isGuess,
    separator,
    rows: (onProgress) => readRows(source, encoding, separator, onProgress),
  }));
}

function looksBinary(head: Buffer): boolean {
  const controls = head.filter((byte) => byte > 0 && byte < 9).length;
  return (
    head.toString('latin1', 0, 5) === '%PDF-' ||
    controls > head.length / 200 ||
    head.filter((byte) => byte === 0).length > head.length / 2
  );
}

async function* readRows(
  source: ByteSource,
  encoding: string,
  delimiter: string,
  onProgress?: (share: number) => void,
): AsyncGenerator<Row> {
  async function* decoded() {
    const decoder = iconv.getDecoder(encoding);
    let bytes = 0;
    for await (const chunk of source.read()) {
      bytes += chunk.length;
      onProgress?.(bytes / source.size);
      yield decoder.write(chunk);
    }
    yield decoder.end() ?? '';
  }

  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    // Lets a quoted value follow a space, as in `a, "b, c"`.
    ltrim: true,
    max_record_size: longestRow,
  });
  // An error in any stage reaches the loop below, through the parser.
  const records: AsyncIterable<string[]> = pipeline(decoded(), parser, () => {});

  let number = 0;
  try {
    for await (const cells of records) yield { number: ++number, cells: cells.map(cleanTextCell) };
  } catch (error) {
    const code = errorCode(error) ?? '';
    if (code === 'CSV_QUOTE_NOT_CLOSED' || code === 'CSV_MAX_RECORD_SIZE')
      throw new Problem('quoteNotClosed', { row: parser.info.records + 1 });
    throw code.startsWith('CSV_')
      ? new Problem('fileDamaged', { cause: errorMessage(error) })
      : error;
  }
}

/** Undoes the two ways of telling a spreadsheet that a value is text: `="007"`, and the `'` of our own exports. */
function cleanTextCell(cell: string): string {
  const text = cleanCell(cell);
  if (text.startsWith('="') && text.endsWith('"')) return text.slice(2, -1);
  return /^'[=+\-@]/.test(text) ? text.slice(1) : text;
}
