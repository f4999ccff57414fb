import { expect, test } from 'vitest';
import { docxOf, wordParagraph, wordPart } from '#testing/documents.ts';
import { zipOf } from '#testing/small-esco.ts';
import { readDocx } from './read-docx.ts';

test('runs are joined, and tables, text boxes and headers are each read once', async () => {
  const box = `<w:txbxContent>${wordParagraph('Box')}</w:txbxContent>`;
  const body = [
    '<w:p><w:r><w:t>Py</w:t></w:r><w:r><w:t>thon</w:t><w:tab/><w:t>SQL</w:t></w:r></w:p>',
    `<w:tbl><w:tr><w:tc>${wordParagraph('Cell')}</w:tc></w:tr></w:tbl>`,
    `<mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>`,
    '<w:p><w:del><w:r><w:delText>Deleted</w:delText></w:r></w:del><w:r><w:instrText>PAGE</w:instrText></w:r></w:p>',
  ];
  const text = await readDocx(
    docxOf(body.join(''), { 'word/header1.xml': wordPart(wordParagraph('Header')) }),
  );
  expect(text.trim().split(/\n+/)).toEqual(['Python SQL', 'Cell', 'Box', 'Header']);
});

test('a zip that is no Word document is refused', async () => {
  await expect(readDocx(Buffer.from(zipOf({ 'xl/workbook.xml': '<a/>' })))).rejects.toMatchObject({
    code: 'documentNotSupported',
  });
});
