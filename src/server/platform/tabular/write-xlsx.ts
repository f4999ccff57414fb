import { Zip, ZipDeflate } from 'fflate';

export type Cell = string | number | null | { day: string } | { share: number };

export interface SheetToWrite {
  /** At most 26 characters, and none of `[]:*?/\`. */
  name: string;
  /** Widths are in characters. */
  columns: readonly { name: string; width: number }[];
  batches: AsyncIterable<Cell[][]> | Iterable<Cell[][]>;
}

const office = 'http://schemas.openxmlformats.org';
const mainSpace = `xmlns="${office}/spreadsheetml/2006/main"`;
const relations = `${office}/officeDocument/2006/relationships`;
const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const mostRowsInExcel = 1_048_576;
const daysFrom1900To1970 = 25_569;

/** In the order of `cellXfs`. */
const styles = { heading: 1, day: 2, share: 3, text: 4 };
const styleSheet = `<styleSheet ${mainSpace}>
<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd"/><numFmt numFmtId="165" formatCode="0.0%"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFEEF0F2"/></patternFill></fill></fills>
<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>
<cellXfs count="5"><xf/><xf fontId="1" fillId="2" applyFont="1" applyFill="1"/><xf numFmtId="164" applyNumberFormat="1"/>
<xf numFmtId="165" applyNumberFormat="1"/><xf quotePrefix="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** What XML cannot hold is written `_xHHHH_`, and so is the start of text that already looks like that. */
const escape = (text: string) =>
  text.replaceAll(
    /[&<>"\uFFFE\uFFFF]|[^\P{Cc}\t\n]|_(?=x[\dA-Fa-f]{4}_)/gu,
    (found) =>
      entities[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

/** A cell of this type is never read as a formula, and the style keeps it so when someone edits it. */
const textCell = (text: string, style = /^[=+\-@]/.test(text) ? styles.text : 0) =>
  `<c t="inlineStr"${style ? ` s="${style}"` : ''}><is><t xml:space="preserve">${escape(text)}</t></is></c>`;

function cellOf(cell: Cell): string {
  if (cell === null) return '<c/>';
  if (typeof cell === 'string') return textCell(cell);
  if (typeof cell === 'number') return `<c><v>${cell}</v></c>`;
  if ('share' in cell) return `<c s="${styles.share}"><v>${cell.share}</v></c>`;
  return `<c s="${styles.day}"><v>${Date.parse(cell.day) / 86_400_000 + daysFrom1900To1970}</v></c>`;
}

const each = <Item>(items: readonly Item[], write: (item: Item, number: number) => string) =>
  items.map((item, index) => write(item, index + 1)).join('');

const sheetStart = ({ columns }: SheetToWrite) => `<worksheet ${mainSpace}>
<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols>${each(columns, ({ width }, number) => `<col min="${number}" max="${number}" width="${width}" customWidth="1"/>`)}</cols>
<sheetData><row r="1">${each(columns, ({ name }) => textCell(name, styles.heading))}</row>`;
const sheetEnd = '</sheetData></worksheet>';

const link = (id: string, type: string, target: string) =>
  `<Relationship Id="${id}" Type="${relations}/${type}" Target="${target}"/>`;
const links = (content: string) =>
  `<Relationships xmlns="${office}/package/2006/relationships">${content}</Relationships>`;
const partType = (path: string, type: string) =>
  `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

/** The parts that list the sheets. They come last, when it is known how many there are. */
const indexParts = (names: string[]) => ({
  '[Content_Types].xml': `<Types xmlns="${office}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>
${partType('workbook.xml', 'sheet.main')}${partType('styles.xml', 'styles')}
${each(names, (_, number) => partType(`worksheets/sheet${number}.xml`, 'worksheet'))}</Types>`,
  '_rels/.rels': links(link('book', 'officeDocument', 'xl/workbook.xml')),
  'xl/workbook.xml': `<workbook ${mainSpace} xmlns:r="${relations}"><bookViews><workbookView/></bookViews><sheets>
${each(names, (name, number) => `<sheet name="${escape(name)}" sheetId="${number}" r:id="rId${number}"/>`)}</sheets></workbook>`,
  'xl/_rels/workbook.xml.rels': links(
    link('styles', 'styles', 'styles.xml') +
      each(names, (_, number) =>
        link(`rId${number}`, 'worksheet', `worksheets/sheet${number}.xml`),
      ),
  ),
  'xl/styles.xml': styleSheet,
});

/** A workbook, a batch of rows at a time. Rows that do not fit in one of Excel's sheets go on in another. */
export async function* writeXlsx(
  sheets: SheetToWrite[],
  mostRows = mostRowsInExcel,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  function openPart(path: string, start: string) {
    const part = new ZipDeflate(path, { level: 3 });
    zip.add(part);
    part.push(Buffer.from(declaration + start));
    return (text: string, isLast = false) => part.push(Buffer.from(text), isLast);
  }

  const names: string[] = [];
  for (const sheet of sheets) {
    const open = (name: string) =>
      openPart(`xl/worksheets/sheet${names.push(name)}.xml`, sheetStart(sheet));
    let write = open(sheet.name);
    let [sheetCount, rowCount] = [1, 1];
    for await (const rows of sheet.batches) {
      let text = '';
      for (const row of rows) {
        if (rowCount === mostRows) {
          write(text + sheetEnd, true);
          [text, sheetCount, rowCount] = ['', sheetCount + 1, 1];
          write = open(`${sheet.name} ${sheetCount}`);
        }
        rowCount += 1;
        text += `<row r="${rowCount}">${each(row, cellOf)}</row>`;
      }
      write(text);
      yield* ready.splice(0);
    }
    write(sheetEnd, true);
  }
  for (const [path, xml] of Object.entries(indexParts(names))) openPart(path, xml)('', true);
  zip.end();
  yield* ready;
}
