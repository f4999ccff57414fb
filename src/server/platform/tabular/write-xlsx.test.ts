import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { readWorkbook } from '#testing/workbook.ts';
import { writeXlsx } from './write-xlsx.ts';

test('awkward text is read back as it was, and rows that overflow a sheet go on in the next', async () => {
  const texts = ['=1+1', '00042', 'R&D <"x">', 'a\uFFFFb', '_x0041_', '王小明 😀', 'two\nlines'];
  const columns = [{ name: 'Text', width: 10 }];
  const rows = texts.map((text) => [text]);
  const file = writeXlsx(
    [{ name: 'A & B', columns, batches: [rows.slice(0, 2), rows.slice(2)] }],
    4,
  );

  expect(await readWorkbook(await buffer(file))).toEqual({
    'A & B': [['Text'], ...rows.slice(0, 3)],
    'A & B 2': [['Text'], ...rows.slice(3, 6)],
    'A & B 3': [['Text'], ...rows.slice(6)],
  });
});
