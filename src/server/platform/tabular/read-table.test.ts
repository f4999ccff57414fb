import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { scratchFile } from '#testing/scratch.ts';
import { zipOf } from '#testing/small-esco.ts';
import { readTable } from './read-table.ts';

const isKnownColumn = (name) => ['id', 'name', 'hired'].includes(name);

const read = (content) =>
  readTable(scratchFile(content), { isKnownColumn }, async (table) => {
    const rows = await Array.fromAsync(table.rows());
    return {
      ...table,
      numbers: rows.map(({ number }) => number),
      cells: [table.columns, ...rows.map(({ cells }) => cells)],
    };
  });

describe('text', () => {
  const clean = 'id,name\n007,Hélène Roy\n008,Bo\n';

  test.each(
    Object.entries({
      'a byte-order mark': `\uFEFF${clean}`,
      semicolons: clean.replaceAll(',', ';'),
      tabs: clean.replaceAll(',', '\t'),
      bars: clean.replaceAll(',', '|'),
      'Windows line ends': clean.replaceAll('\n', '\r\n'),
      'old Mac line ends': clean.replaceAll('\n', '\r'),
      'Excel’s separator line': `sep=;\n${clean.replaceAll(',', ';')}`,
      'a title above the header': `Staff list, March\n\n${clean}`,
      'a title with commas above semicolons': `Staff, all sites, March, final\n${clean.replaceAll(',', ';')}`,
      'blank rows and a repeated header': 'id,name\n007,Hélène Roy\n,\n  \nid,name\n008,Bo',
      'quotes and spaces': '"id", "name"\n"007", "Hélène Roy"\n 008 ,Bo \n',
      'ids protected from Excel': 'id,name\n="007",Hélène Roy\n"=""008""",Bo\n',
      'invisible characters and loose accents': clean
        .normalize('NFD')
        .replace(' ', '\u00A0')
        .replace('Bo', 'Bo\0\u200B'),
      'Windows-1252': iconv.encode(clean, 'windows-1252'),
      'Mac Roman': iconv.encode(clean, 'macintosh'),
      'UTF-16 from Excel': iconv.encode(clean.replaceAll(',', '\t'), 'utf-16le', { addBOM: true }),
      'UTF-16 with no mark': iconv.encode(clean, 'utf-16be'),
    }),
  )('%s gives the same table as a clean file', async (_, content) => {
    expect((await read(content)).cells).toEqual([
      ['id', 'name'],
      ['007', 'Hélène Roy'],
      ['008', 'Bo'],
    ]);
  });

  test.each([
    ['windows-1252', 'Søren Müller'],
    ['windows-1252', 'Seán O’Neill'],
    ['cp850', 'Jürgen Weiß'],
    ['windows-1250', 'Łukasz Wałęsa'],
    ['windows-1251', 'Наталья Иванова'],
    ['shift_jis', '山田 さくら'],
    ['gb18030', '王小明 人力资源部'],
    ['euc-kr', '김민준 인사부'],
  ])('%s is guessed from %s', async (encoding, name) => {
    const table = await read(iconv.encode(`id,name\n1,${name}\n`, encoding));
    expect([table.cells[1][1], table.isEncodingGuessed]).toEqual([name, true]);
  });

  test('the one accent may be far down the file', async () => {
    const { cells } = await read(
      iconv.encode(`id,name\n${'1,Plain Name\n'.repeat(20_000)}2,Hélène\n`, 'windows-1252'),
    );
    expect(cells.at(-1)).toEqual(['2', 'Hélène']);
  });

  test('rows are numbered as a spreadsheet shows them', async () => {
    expect(await read('Title\n\nid,name\n1,"two\nlines"\n\n2,b\n')).toMatchObject({
      headerRow: 3,
      numbers: [4, 6],
    });
  });
});

describe('xlsx', () => {
  test('keeps shown zeros, reads dates, and finds the sheet and row of the header', async () => {
    const data = [
      ['Staff'],
      [],
      ['id', 'name', 'hired'],
      [
        { value: 42, format: '00000' },
        'Hélène',
        { value: new Date('2021-03-04'), format: 'dd/mm/yyyy' },
      ],
      ['007', null, 12.5],
    ];
    const workbook = await writeExcelFile([
      { sheet: 'Notes', data: [['Read me']] },
      { sheet: 'People', data },
    ]).toBuffer();
    expect(await read(workbook)).toMatchObject({
      name: 'People',
      numbers: [4, 5],
      cells: [
        ['id', 'name', 'hired'],
        ['00042', 'Hélène', '2021-03-04'],
        ['007', '', '12.5'],
      ],
    });
  });

  test('reads a time of day and a duration where the format shows one', async () => {
    const at = new Date('2021-03-04T14:30:00Z');
    const row = [
      { value: at, format: 'dd/mm/yyyy hh:mm' },
      { value: at, format: 'dd/mm/yyyy' },
      { value: 1.0625, format: '[h]:mm' },
    ];
    const workbook = await writeExcelFile([['id', 'name', 'hired'], row]).toBuffer();
    expect((await read(workbook)).cells[1]).toEqual([
      '2021-03-04 14:30:00',
      '2021-03-04',
      '25:30:00',
    ]);
  });

  const workbookOf = (sheet, prolog = '') =>
    zipOf({
      'xl/workbook.xml':
        '<workbook><workbookPr date1904="1"/><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
      'xl/_rels/workbook.xml.rels':
        '<Relationships><Relationship Id="a" Target="/xl/a.xml"/></Relationships>',
      'xl/styles.xml':
        '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
      'xl/a.xml': `${prolog}<x:worksheet><x:row><x:c t="str"><x:v>name</x:v></x:c><x:c t="str"><x:v>hired</x:v></x:c></x:row>${sheet}</x:worksheet>`,
    });

  test('reads rich text, formula results and dates counted from 1904', async () => {
    const row =
      '<row><c t="inlineStr"><is><r><t>山</t></r><r><t>田</t></r><rPh><t>ヤマダ</t></rPh></is></c><c s="1"><f>A1+1</f><v>42797</v></c></row>';
    expect((await read(workbookOf(row))).cells[1]).toEqual(['山田', '2021-03-04']);
  });

  test('refuses custom entities', async () => {
    const workbook = workbookOf(
      '<row><c t="str"><v>&a;</v></c></row>',
      '<!DOCTYPE x [<!ENTITY a "aaaa">]>',
    );
    await expect(read(workbook)).rejects.toMatchObject({ code: 'fileDamaged' });
  });
});

test.each([
  ['fileEmpty', '\n \n'],
  ['fileNotTable', '%PDF-1.7\n'],
  ['fileNotTable', '<html><table></table></html>'],
  ['fileNotTable', zipOf({ 'a.txt': 'a' })],
  ['fileOldExcel', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['fileOtherSpreadsheet', zipOf({ 'content.xml': '<a/>' })],
  ['fileDamaged', zipOf({ 'a.txt': 'a' }).subarray(0, 40)],
  ['fileDamaged', zipOf({ '../outside.txt': 'a' })],
  ['quoteNotClosed', 'id,name\n1,"Bo\n2,Al\n'],
  [
    'encodingMismatch',
    Buffer.concat([Buffer.from('id,name\n1,Zoë\n'), Buffer.from('2,Zo\xEB\n', 'latin1')]),
  ],
])('a file that cannot be read is refused as %s (%#)', async (code, content) => {
  await expect(read(content)).rejects.toMatchObject({ code });
});
