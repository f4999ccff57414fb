import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { Problem } from '#platform/problem.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { courseZip, item, manifest, zipOf } from '#testing/scorm.ts';
import { scratchFolder } from '#testing/scratch.ts';
import { zipSampleCourse } from '../../../sample/scorm-courses.ts';
import { checkPackage } from './check.ts';

const path = join(scratchFolder(), 'course');
function check(content) {
  writeFileSync(path, content);
  return checkPackage(path);
}
const codesOf = ({ findings }) => findings.map(({ code }) => code);
const launching = (href, base = '') =>
  `<resources ${base}><resource identifier="page" adlcp:scormtype="sco" href="${href}"/></resources>`;

test.skipIf(!hasReferenceData)(
  'the 200 reference manifests give what is expected of them',
  async () => {
    const [found, expected] = [[], []];
    for (const folder of ['authored', 'adl'].map((name) =>
      join(referenceFiles.scormManifests, name),
    )) {
      for (const each of JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'))) {
        const { version, title, items } = await checkPackage(join(folder, each.file));
        found.push([each.file, version, title, items.length, items[0]?.launch ?? null]);
        expected.push([
          each.file,
          each.scormVersion,
          each.title,
          each.launchableItems,
          each.firstLaunchHref,
        ]);
      }
    }
    expect(found).toHaveLength(200);
    expect(found).toEqual(expected);
  },
);

test.each([
  ['./a.html', '', '', 'a.html', 'a.html'],
  [String.raw`res\a.html`, '', '', 'res/a.html', 'res/a.html'],
  ['a.html?x=1', '', '?y=2', 'a.html', 'a.html?x=1&y=2'],
  ['a.html#top', '', '&amp;y=2', 'a.html', 'a.html?y=2#top'],
  ['a.html#top', '', '#end', 'a.html', 'a.html#top'],
  ['a.html', 'xml:base="res"', '#end', 'res/a.html', 'res/a.html#end'],
  ['../a.html', 'xml:base="res/"', '', 'a.html', 'res/../a.html'],
  ['My%20Page.HTML', '', '', 'my page.html', 'My%20Page.HTML'],
  ['100%.html', '', '', '100%.html', '100%.html'],
  ['café.html', '', '', 'cafe\u0301.html', 'café.html'],
])('%s with %s and %s is found as %s', async (href, base, parameters, file, launch) => {
  const items = item('Lesson', '', `parameters="${parameters}"`);
  const xml = manifest({ items, resources: launching(href, base) });
  const report = await check(zipOf({ 'imsmanifest.xml': xml, [file]: 'x' }));
  expect([report.items[0].launch, report.findings]).toEqual([launch, []]);
});

test('a report names the pass mark, what is missing and what comes from outside', async () => {
  const resources = `<resources><resource identifier="page" href="a.html"><file href="a.html"/><file href="gone.png"/></resource></resources>`;
  const items =
    item('Lesson', '<adlcp:masteryscore> 57 </adlcp:masteryscore>') +
    '<item identifier="x" identifierref="lost"/>';
  const report = await check(
    zipOf({
      'Export/IMSManifest.xml': manifest({ items, resources }),
      'Export/a.html': `<a href="https://read.example.org">More</a><script src="//cdn.example.com/x.js"></script><html xmlns="http://www.w3.org/1999/xhtml">`,
      'Export/a.css': `@font-face { src: url('https://Fonts.example.net/a.woff') }`,
      'Export/b.html': `<link rel="license" href="http://licence.example.org/"><link href="//own.example.org" rel=canonical>
        <!--[if lt IE 9]>\n<script src="//shiv.example.org/x.js"></script>\n<![endif]-->
        <!--[if !IE]><!--><link rel="stylesheet" href="//styles.example.com/x.css"><!--<![endif]-->`,
      '__MACOSX/Export/._imsmanifest.xml': 'litter',
    }),
  );

  expect(report).toMatchObject({
    version: '1.2',
    title: 'A course',
    passMark: 57,
    missingFiles: ['gone.png'],
    outsideHosts: ['cdn.example.com', 'fonts.example.net', 'styles.example.com'],
  });
  expect(codesOf(report)).toEqual(['resourceMissing', 'filesMissing', 'outsideHosts', 'inFolder']);
});

test('a manifest that was edited by hand keeps its ampersands and its pass mark', async () => {
  const items = `<item identifierref="page" parameters="a=1&b=2&amp;c=3">
    <title>Health & safety <![CDATA[& you]]></title><adlcp:masteryscore>72,5 %</adlcp:masteryscore></item>`;
  expect((await check(courseZip({ items }))).items).toEqual([
    { title: 'Health & safety & you', launch: 'a.html?a=1&b=2&c=3', passMark: 72.5 },
  ]);
});

test.each([
  ['gone.html', 'launchMissing'],
  ['../outside.html', 'launchInvalid'],
  ['javascript:alert(1)', 'launchInvalid'],
  ['https://courses.example.com/start', 'launchOutside'],
])('a launch of %s is reported as %s', async (href, code) => {
  expect(codesOf(await check(courseZip({ resources: launching(href) })))[0]).toBe(code);
});

test.each(['utf-8', 'utf-16', 'windows-1252'])(
  'a manifest in %s keeps its accents',
  async (encoding) => {
    const xml = manifest()
      .replace('A course', '<![CDATA[ Sécurité & vous ]]>')
      .replace('?>', ` encoding="${encoding}"?>`);
    const bytes = iconv.encode(xml, encoding, { addBOM: encoding.startsWith('utf') });
    expect((await check(bytes)).title).toBe('Sécurité & vous');
  },
);

const corrupted = (zip, at) =>
  Buffer.concat([zip.subarray(0, at), Buffer.from('?'), zip.subarray(at + 1)]);
const stored = zipOf({
  'imsmanifest.xml': manifest(),
  'a.html': [Buffer.from('A page'), { level: 0 }],
});

test.each([
  ['a document', () => '%PDF-1.7', 'This is not a zip'],
  ['no manifest', () => zipOf({ 'index.html': 'x' }), 'it has no imsmanifest.xml'],
  ['xAPI', () => zipOf({ 'tincan.xml': 'x' }), 'exported for xAPI'],
  ['zips in a zip', () => zipOf({ 'a.zip': 'x', 'b.zip': 'x' }), 'other packages (2)'],
  [
    'two courses',
    () => zipOf({ 'a/imsmanifest.xml': 'x', 'b/imsmanifest.xml': 'x' }),
    'other packages (2)',
  ],
  ['half a zip', () => courseZip().subarray(0, 300), 'damaged or incomplete'],
  [
    'a changed byte',
    () => corrupted(stored, stored.indexOf('A page')),
    'a.html does not match its checksum',
  ],
  ['a path out of the folder', () => zipOf({ '../a.html': 'x' }), 'invalid relative path'],
  [
    'an entity that XML lacks',
    () => manifest().replace('<resources>', '\n\n<resources a="b&nbsp;d">'),
    'on line 3',
  ],
  ['an entity', () => `<!DOCTYPE m [<!ENTITY e "x">]><manifest>&e;</manifest>`, 'undefined entity'],
  ['deep nesting', () => '<manifest>' + '<item>'.repeat(101), 'more than 100 deep'],
  ['5,001 items', () => manifest({ items: item('a').repeat(5001) }), 'limit of 5,000 items'],
  [
    'a huge manifest',
    () => zipOf({ 'imsmanifest.xml': Buffer.alloc(21 * 2 ** 20) }),
    'limit of 20 MB',
  ],
])('%s is refused with its cause', async (_, content, cause) => {
  await expect(check(content())).rejects.toThrow(cause);
});

describe('damaged input gives a report or a refusal, and never a fault', () => {
  async function expectNoFault(content) {
    const result = await check(content).catch((error) => error);
    expect(result instanceof Problem || 'findings' in result ? null : result).toBeNull();
  }
  const place = fc.nat();

  test('in a zip', async () => {
    const zip = Buffer.from(await zipSampleCourse('lone-working'));
    // Half of the changes fall in the directory at its end, which is small and decides everything.
    const changes = fc.array(fc.tuple(place, fc.boolean(), fc.nat(255)), {
      minLength: 1,
      maxLength: 6,
    });
    const property = fc.asyncProperty(changes, fc.option(place, { freq: 2 }), (bytes, cut) => {
      const damaged = Buffer.from(zip);
      for (const [at, isNearEnd, byte] of bytes)
        damaged[isNearEnd ? zip.length - 1 - (at % 450) : at % zip.length] = byte;
      return expectNoFault(cut === null ? damaged : damaged.subarray(0, zip.length - (cut % 30)));
    });
    await expect(fc.assert(property, { seed: 12, numRuns: 300 })).resolves.toBeUndefined();
  });

  test('in a manifest', async () => {
    const xml = readFileSync('sample-media/scorm/lone-working/imsmanifest.xml', 'utf8');
    const pieces = xml.split(/(?<=[>"])|(?=[<"])/);
    const replacement = fc.oneof(
      fc.constantFrom(...pieces, '', '-1', '1e999', '__proto__', '%', '//', 'x:'),
      fc.string({ unit: 'binary', maxLength: 5 }),
    );
    const property = fc.asyncProperty(
      fc.array(fc.tuple(place, replacement), { minLength: 1, maxLength: 3 }),
      (changes) =>
        expectNoFault(
          changes.reduce((all, [at, text]) => all.with(at % all.length, text), pieces).join(''),
        ),
    );
    await expect(fc.assert(property, { seed: 12, numRuns: 600 })).resolves.toBeUndefined();
  });
});
