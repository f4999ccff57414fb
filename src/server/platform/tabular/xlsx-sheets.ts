import { posix } from 'node:path';
import { inMegabytes, limits } from '#rules/limits.ts';
import { Problem } from '../problem.ts';
import { readXml, streamXml } from '../xml.ts';
import type { ByteSource, Zip } from '../zip.ts';
import { dayFromSerial } from './dates.ts';
import { cleanCell, type Row, type Sheet } from './sheet.ts';

// Readers that hand over a cell's value drop its number format, and with it the zeros of an id that
// Excel shows as 00042. They also hold the whole sheet in memory. This one streams, and reads the format.

interface Workbook {
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
  countsFrom1904: boolean;
}

function builtInFormat(id: number): string {
  if (id === 22) return 'yyyy-mm-dd h:mm';
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return 'h:mm:ss';
  const isDate = (id >= 14 && id <= 17) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return isDate ? 'yyyy-mm-dd' : '';
}
const lastColumn = 16_384;

/** The visible sheets of a workbook, in order. */
export async function xlsxSheets(zip: Zip): Promise<Sheet[]> {
  const part = (path: string) => zip.entries.get(path);
  if (!part('xl/workbook.xml')) {
    const isSpreadsheet = ['content.xml', 'xl/workbook.bin', 'Index/Document.iwa'].some(part);
    throw new Problem(isSpreadsheet ? 'fileOtherSpreadsheet' : 'fileNotTable');
  }

  const paths = new Map<string | undefined, string>();
  await readXml(part('xl/_rels/workbook.xml.rels'), {
    open(_, { Id, Target }) {
      if (Target) paths.set(Id, posix.resolve('/xl', Target).slice(1));
    },
  });

  const workbook: Workbook = {
    strings: await readStrings(part('xl/sharedStrings.xml')),
    formats: await readFormats(part('xl/styles.xml')),
    countsFrom1904: false,
  };
  const sheets: Sheet[] = [];
  await readXml(part('xl/workbook.xml'), {
    open(element, attributes) {
      if (element === 'workbookPr')
        workbook.countsFrom1904 = ['1', 'true'].includes(attributes.date1904 ?? '');
      if (element !== 'sheet' || (attributes.state ?? 'visible') !== 'visible') return;
      const relation = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
      const source = part(paths.get(relation) ?? '');
      if (!source) return;
      const rows: Sheet['rows'] = (onProgress) => readRows(source, workbook, onProgress);
      sheets.push({
        format: 'xlsx',
        name: attributes.name ?? null,
        encoding: null,
        isEncodingGuessed: false,
        separator: null,
        rows,
      });
    },
  });
  return sheets;
}

/** Gathers the text of `<t>` and `<v>` elements, leaving out the pronunciation guides of Japanese names. */
function textCollector() {
  let text = '';
  let isInValue = false;
  let isInGuide = false;
  const track = (element: string, isOpen: boolean) => {
    if (element === 't' || element === 'v') isInValue = isOpen;
    if (element === 'rPh') isInGuide = isOpen;
  };
  return {
    track,
    add: (piece: string) => {
      if (isInValue && !isInGuide) text += piece;
    },
    take: () => {
      const taken = text.replaceAll(/_x([\dA-F]{4})_/g, (_, hex: string) =>
        String.fromCodePoint(Number.parseInt(hex, 16)),
      );
      text = '';
      return cleanCell(taken);
    },
  };
}

async function readStrings(source: ByteSource | undefined): Promise<string[]> {
  // These are the one part that has to be held in memory.
  if (source && source.size > limits.importFileBytes)
    throw new Problem('zipTooLarge', { limit: inMegabytes(limits.importFileBytes) });
  const strings: string[] = [];
  const collector = textCollector();
  await readXml(source, {
    open: (element) => collector.track(element, true),
    text: collector.add,
    close(element) {
      collector.track(element, false);
      if (element === 'si') strings.push(collector.take());
    },
  });
  return strings;
}

async function readFormats(source: ByteSource | undefined): Promise<string[]> {
  const custom = new Map<number, string>();
  const formats: string[] = [];
  let isInCellStyles = false;
  await readXml(source, {
    open(element, { numFmtId, formatCode = '' }) {
      const id = Number(numFmtId);
      if (element === 'numFmt') custom.set(id, formatCode);
      if (element === 'cellXfs') isInCellStyles = true;
      if (element === 'xf' && isInCellStyles) formats.push(custom.get(id) ?? builtInFormat(id));
    },
    close(element) {
      if (element === 'cellXfs') isInCellStyles = false;
    },
  });
  return formats;
}

async function* readRows(
  source: ByteSource,
  workbook: Workbook,
  onProgress?: (share: number) => void,
): AsyncGenerator<Row> {
  const finished: Row[] = [];
  const collector = textCollector();
  let row: Row = { number: 0, cells: [] };
  let cell: Record<string, string | undefined> = {};

  const chunks = streamXml(source, {
    open(element, attributes) {
      collector.track(element, true);
      if (element === 'row') row = { number: Number(attributes.r) || row.number + 1, cells: [] };
      if (element === 'c') cell = attributes;
    },
    text: collector.add,
    close(element) {
      collector.track(element, false);
      if (element === 'row') finished.push(row);
      if (element !== 'c') return;
      const column = Math.min(columnIndex(cell.r) ?? row.cells.length, lastColumn);
      while (row.cells.length < column) row.cells.push('');
      row.cells[column] = cellText(collector.take(), cell, workbook);
    },
  });

  for await (const share of chunks) {
    onProgress?.(share);
    yield* finished.splice(0);
  }
}

/** `C7` is column 2. */
function columnIndex(reference: string | undefined): number | undefined {
  const letters = reference?.match(/[A-Z]/g);
  return letters
    ? letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}

/** Spreadsheets count times in days. */
function clockOf(days: number): string {
  const seconds = Math.round(days * 86_400);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

function cellText(
  value: string,
  { t: type = 'n', s: style = '0' }: Record<string, string | undefined>,
  workbook: Workbook,
): string {
  if (value === '') return '';
  if (type === 's') return workbook.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  const number = Number(value);
  if (type !== 'n' || !Number.isFinite(number)) return value;

  const format = workbook.formats[Number(style)] ?? '';
  const tokens = format.replaceAll(/"[^"]*"|\[[^\]]*\]|\\./g, '');
  const showsTime = /:[ms]/i.test(tokens) && number >= 0;
  if (/[dy]/i.test(tokens)) {
    const day = dayFromSerial(number + (workbook.countsFrom1904 ? 1462 : 0));
    const time = showsTime && number % 1 > 0 ? ` ${clockOf(Math.min(number % 1, 0.99999))}` : '';
    return day ? day + time : value;
  }
  if (showsTime) return clockOf(number);
  // Excel shows 15 significant digits; more are the noise of binary fractions.
  const shown = String(Number(number.toPrecision(15)));
  const [, prefix = '', zeros] = /^(?:"([^"]*)")?(0+)$/.exec(format) ?? [];
  return zeros && /^\d+$/.test(shown) ? prefix + shown.padStart(zeros.length, '0') : shown;
}
