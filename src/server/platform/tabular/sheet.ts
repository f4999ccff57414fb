export interface Row {
  /** As a spreadsheet would number it, from 1. */
  number: number;
  cells: string[];
}

/** One way to read a file as rows: a sheet of a workbook, or text split at one separator. */
export interface Sheet {
  format: 'text' | 'xlsx';
  name: string | null;
  encoding: string | null;
  isEncodingGuessed: boolean;
  separator: string | null;
  /** Reads from the top, each time it is called. `onProgress` gets the share read, from 0 to 1. */
  rows(onProgress?: (share: number) => void): AsyncIterable<Row>;
}

const invisible = /[\p{Cc}\u200B\u2060\uFEFF]/gu;
// oxlint-disable-next-line no-control-regex
const colourCodes = /\u001B\[[\d;]*m/g;

/** Drops what nobody sees in a cell and nobody meant to keep. Line breaks stay, as `\n`. */
export function cleanCell(cell: string): string {
  if (/^[ -~]*$/.test(cell)) return cell.trim();
  return cell
    .replaceAll(colourCodes, '')
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(/[\t\u00A0\u202F]/g, ' ')
    .replaceAll(invisible, (character) => (character === '\n' ? '\n' : ''))
    .toWellFormed()
    .normalize('NFC')
    .trim();
}
