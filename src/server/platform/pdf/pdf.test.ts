import { expect, test } from 'vitest';
import { readPdf } from '#testing/pdf.ts';
import { makePdf } from './pdf.ts';

async function print(text, style = {}) {
  const options = {
    title: 'A test',
    author: '',
    language: 'en',
    layout: 'landscape',
    createdAt: new Date(0),
  };
  const bytes = await makePdf(options, async (pdf) =>
    pdf.write(await pdf.set(text, { size: 20, width: 800, ...style }), {
      x: 0,
      y: 0,
      align: 'left',
      colour: '#000',
    }),
  );
  return (await readPdf(bytes))[0];
}

const outlines = async (text) =>
  (await print(text)).glyphs.map(({ outline }) => outline).filter(Boolean);
const fromTheLeft = async (text) =>
  (await print(text)).glyphs.map(({ character }) => character).join('');
const widthOf = async (text) =>
  (await print(text)).glyphs.reduce((sum, { width }) => sum + width, 0);

test('Arabic letters take their joined forms, and run from the right', async () => {
  // Unicode's presentation forms name each shape outright: initial, medial, final and isolated ain.
  const [initial, medial, final, isolated] = (
    await outlines('\ufecb \ufecc \ufeca \ufec9')
  ).toReversed();
  expect(new Set([initial, medial, final, isolated]).size).toBe(4);
  expect(await outlines('ععع ع')).toEqual([isolated, final, medial, initial]);
  // Persian's half-space parts two letters without a gap.
  expect(await outlines('ع\u200cع')).toEqual([isolated, isolated]);
});

test('mixed directions follow the bidirectional algorithm, and brackets are mirrored', async () => {
  expect(await fromTheLeft('שרה Ann 12 כהן')).toBe('ןהכ Ann 12 הרש');
  expect(await fromTheLeft('Level 2: سعد 30 ok')).toBe('Level 2: 30 دعس ok');
  expect(await fromTheLeft('אב 🙂 גד')).toBe('דג 🙂 בא');
  const [opening, , closing] = await outlines('(a)');
  const drawn = await outlines('(א)');
  expect([drawn[0], drawn[2]]).toEqual([opening, closing]);
});

test.each([
  ['Devanagari', 'क', '्', 'ष'],
  ['Bengali', 'ক', '্', 'ষ'],
  ['Khmer', 'ក', '្', 'ក'],
  ['Myanmar', 'က', '္', 'က'],
])('in %s, joined consonants become one narrower sign', async (_, first, joiner, second) => {
  expect(await widthOf(first + joiner + second)).toBeLessThan(
    0.75 * (await widthOf(first + second)),
  );
});

test('a Tamil vowel that is typed after its consonant is drawn before it', async () => {
  const [consonant] = await outlines('க');
  const [syllable] = await outlines('கெ');
  // Unmoved, the consonant's outline would be a part of the syllable's.
  expect(syllable).not.toContain(consonant);
  expect((await outlines('கா'))[0]).toContain(consonant);
});

test('names in every promised script have glyphs of their own, and are copied as they were written', async () => {
  const [box] = await outlines('Ꮳ');
  const names =
    `Nguyễn Ọláṣọ̀ Żółć Ελένη Жұлдыз Արամ ნინო ኃይሌ عبدالله گلچین ٹیپو שרה މުހަ 张伟 陳嘉欣 𠮷田さくら 김민준
    น้ำทิพย์ ສົມພອນ ស្រីពៅ အောင် श्रीकृष्ण সৌম্য ਸਿੰਘ ગુપ્તા ପ୍ରିୟା கௌசல்யா శ్రీనివాస్ ಕೃಷ್ಣ കൃഷ്ണൻ කෝට්ටේ`.split(/\s+/);
  for (const name of names) {
    const { glyphs, text } = await print(name);
    const hasBox = glyphs.some(({ outline }) => outline.includes(box));
    expect({ hasBox, copied: text.replaceAll(' ', '') }).toEqual({ hasBox: false, copied: name });
  }
});

test('a character that no font has is a visible box, which is copied as that character', async () => {
  const { glyphs, text } = await print('aᏣᎳ\ud800');
  expect(text).toBe('aᏣᎳ\ufffd');
  expect(glyphs[1].outline).not.toBe('');
  expect(glyphs[1].outline).toBe(glyphs[2].outline);
});

test('a text stays in one style of Han characters, and Japanese gets its own', async () => {
  const [chinese] = await outlines('直张');
  const [japanese] = await outlines('直の');
  expect(chinese).not.toBe(japanese);
  expect((await outlines('直𠮷'))[0]).toBe(japanese);
});

test('lines break between words, also where a script has no spaces, and the first words stay on the first line', async () => {
  expect((await print('one two three', { width: 90 })).text).toBe('one two\nthree');
  expect((await print('אחת שתיים שלוש', { width: 110 })).text).toBe('אחת שתיים\nשלוש');
  expect((await print('安全培训。安全', { width: 85 })).text).toBe('安全培\n训。安全');
  expect((await print('ความปลอดภัย', { width: 100 })).text).toBe('ความ\nปลอดภัย');
});

test('a long name shrinks to its room, and loses nothing', async () => {
  const name = 'Wolfeschlegelsteinhausenbergerdorff '.repeat(5).trim();
  const { items, text } = await print(name, { size: 40, width: 500, height: 84 });
  expect(text.replaceAll('\n', ' ')).toBe(name);
  expect(Math.max(...items.map(({ x, width }) => x + width))).toBeLessThanOrEqual(500);
  expect(Math.min(...items.map(({ y }) => y))).toBeGreaterThan(595 - 84);
});

test('more characters than one embedded font holds are all printed', async () => {
  const many = Array.from({ length: 300 }, (_, index) => String.fromCodePoint(0xac00 + index)).join(
    '',
  );
  const { glyphs } = await print(many);
  expect(glyphs.map(({ character }) => character).join('')).toBe(many);
  expect(new Set(glyphs.map(({ outline }) => outline)).size).toBe(300);
});

test('an isolated code keeps its order on a line that runs from the right, and its marks are not copied', async () => {
  const { glyphs } = await print('\u20661234-ABCD\u2069', { direction: 'rtl' });
  expect(glyphs.map(({ character }) => character).join('')).toBe('1234-ABCD');
});
