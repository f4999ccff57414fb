import { expect, test } from 'vitest';
import { readDriveLink } from './drive-links.ts';
import { usualContentTypes } from './file-types.ts';
import { refusalOfFile, tidyFileName } from './media.ts';

const rules = { allowedTypes: usualContentTypes, maxBytes: 6_000_000, maxNameLength: 20 };

test.each([
  ['report.pdf.exe', 'FileHasDoubleExtension'],
  ['report.PDF .zip', 'FileHasDoubleExtension'],
  ['setup.exe.pdf', 'FileHasDoubleExtension'],
  ['safety.v1.2.zip', undefined],
  ['example.com.pdf', undefined],
  ['pdf.pdf', undefined],
  ['setup.exe', 'NotAValidFileType'],
  ['run.bat. ', 'NotAValidFileType'],
  [`${'𠮷'.repeat(16)}.pdf`, undefined],
  [`${'a'.repeat(17)}.pdf`, 'FileNameIsTooLong'],
])('the name %s gives %s', (name, code) => {
  expect(refusalOfFile({ name, size: 1 }, rules)?.code).toBe(code);
});

test('a picture has the image dialog’s own rules', () => {
  const refusal = (name, size) =>
    refusalOfFile({ name, size }, { ...rules, uploadType: 'picture' })?.code;
  expect(refusal('a.jpg', 4_999_999)).toBeUndefined();
  expect(refusal('a.jpg', 5_000_000)).toBe('pictureTooHeavy');
  expect(refusal('a.gif', 1)).toBe('pictureNotJpegOrPng');
});

test('a name loses its folders and whatever would disguise it', () => {
  expect(tidyFileName('C:\\Users\\ada\\plan\u202Efdp\r\n.txt')).toBe('planfdp.txt');
  expect(tidyFileName('../../Re\u0301sume\u0301.pdf')).toBe('Résumé.pdf');
});

const fromGoogle =
  'https://drive.usercontent.google.com/download?id=a-B_1&export=download&confirm=t';

test.each([
  ['https://drive.google.com/file/d/a-B_1/view?usp=sharing', fromGoogle],
  [
    'https://drive.google.com/file/u/1/d/a-B_1/view?resourcekey=0-k',
    `${fromGoogle}&resourcekey=0-k`,
  ],
  ['https://drive.google.com/open?id=a-B_1', fromGoogle],
  [
    'https://docs.google.com/document/d/a1/edit#heading=h.2',
    'https://docs.google.com/document/d/a1/export?format=pdf',
  ],
  [
    'https://docs.google.com/presentation/d/a1/edit',
    'https://docs.google.com/presentation/d/a1/export/pdf',
  ],
  [
    'https://docs.google.com/spreadsheets/d/a1/edit',
    'https://docs.google.com/spreadsheets/d/a1/export?format=xlsx',
  ],
  [
    'https://www.dropbox.com/scl/fi/x/a.pdf?rlkey=k&dl=0',
    'https://www.dropbox.com/scl/fi/x/a.pdf?rlkey=k&dl=1',
  ],
  [
    'https://acme.sharepoint.com/:b:/g/Ex?e=1',
    'https://acme.sharepoint.com/:b:/g/Ex?e=1&download=1',
  ],
  ['https://1drv.ms/b/c/1/Ex', 'https://1drv.ms/b/c/1/Ex?download=1'],
  ['https://acme.app.box.com/s/abc', 'https://acme.app.box.com/shared/static/abc'],
  ['https://drive.google.com/drive/folders/a1', undefined],
  ['https://www.dropbox.com/scl/fo/x/y?rlkey=k', undefined],
  ['https://acme.sharepoint.com/:f:/g/Ex', undefined],
])('the shared link %s', (link, download) => {
  expect(readDriveLink(link)).toEqual({ drive: expect.any(String), download });
});

test.each(['https://notdropbox.com/s/a/b.pdf', 'https://dropbox.com.example.com/a', 'a.pdf'])(
  '%s is no drive’s link',
  (link) => expect(readDriveLink(link)).toBeUndefined(),
);
