import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import * as hb from 'harfbuzzjs';
import decompress from 'woff2-encoder/decompress';
import { z } from 'zod';

export type Weight = 400 | 600;

/** Each has a Noto Sans family of its own. */
const scripts = [
  'arabic',
  'hebrew',
  'thaana',
  'armenian',
  'georgian',
  'ethiopic',
  'devanagari',
  'bengali',
  'gurmukhi',
  'gujarati',
  'oriya',
  'tamil',
  'telugu',
  'kannada',
  'malayalam',
  'sinhala',
  'thai',
  'lao',
  'khmer',
  'myanmar',
];

const scriptFamilies = scripts.map((script) => ({
  family: `noto-sans-${script}`,
  letter: new RegExp(`\\p{Script=${script.charAt(0).toUpperCase()}${script.slice(1)}}`, 'u'),
}));

export const baseFamily = 'noto-sans';
export const hanFamilies = ['noto-sans-sc', 'noto-sans-tc', 'noto-sans-jp', 'noto-sans-kr'];
const allFamilies = [baseFamily, ...hanFamilies, ...scriptFamilies.map(({ family }) => family)];

/** The family that was drawn for this grapheme's script, if it is not the base one or one for Chinese, Japanese or Korean. */
export const familyOfScript = (grapheme: string) =>
  scriptFamilies.find(({ letter }) => letter.test(grapheme))?.family;

const require = createRequire(import.meta.url);
const isVariable = (family: string) => family !== 'noto-sans-myanmar';
const packageOf = (family: string) =>
  `@fontsource${isVariable(family) ? '-variable' : ''}/${family}`;

/** Fontsource cuts a family into files by ranges of characters, so only the few that a text needs are ever read. */
interface Slice {
  name: string;
  ranges: [first: number, last: number][];
}

const slices = new Map<string, Promise<Slice[]>>();
const faces = new Map<string, Promise<hb.Face>>();
const fonts = new Map<string, Promise<hb.Font>>();

function once<T>(cache: Map<string, Promise<T>>, key: string, load: () => Promise<T>): Promise<T> {
  const loading =
    cache.get(key) ??
    load().catch((error: unknown) => {
      cache.delete(key);
      throw error;
    });
  cache.set(key, loading);
  return loading;
}

const slicesOf = (family: string) =>
  once(slices, family, async () => {
    const listing = await readFile(require.resolve(`${packageOf(family)}/unicode.json`), 'utf8');
    const listed = z.record(z.string(), z.string()).parse(JSON.parse(listing));
    const all = Object.entries(listed).map(([name, ranges]): Slice => ({
      name: name.replaceAll(/[[\]]/g, ''),
      ranges: ranges.split(',').map((range) => {
        const [first = '', last = first] = range.slice(2).split('-');
        return [Number.parseInt(first, 16), Number.parseInt(last, 16)];
      }),
    }));
    // Ranges overlap. The script's own file comes first, and then, as in CSS, the last that is listed.
    const isOwn = ({ name }: Slice) => Number(family.endsWith(`-${name}`));
    return all.toReversed().toSorted((a, b) => isOwn(b) - isOwn(a));
  });

function openFont(family: string, slice: string, weight: Weight): Promise<hb.Font> {
  const file = `${packageOf(family)}/files/${family}-${slice}-${isVariable(family) ? 'wght' : weight}-normal.woff2`;
  return once(fonts, `${file} ${weight}`, async () => {
    const face = await once(faces, file, async () => {
      const bytes = await decompress(await readFile(require.resolve(file)));
      return new hb.Face(new hb.Blob(bytes));
    });
    const font = new hb.Font(face);
    font.setScale(unitsPerEm, unitsPerEm);
    font.setVariations([new hb.Variation('wght', weight)]);
    return font;
  });
}

export const unitsPerEm = 1000;

/** Joiners, direction marks and variation selectors steer shaping, and need no glyph. */
const visibleCodesOf = (text: string) =>
  Array.from(
    text.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, ''),
    (character) => character.codePointAt(0) ?? 0,
  );

export const hasAll = (font: hb.Font, text: string) =>
  visibleCodesOf(text).every((code) => font.nominalGlyph(code));

/** The first font of these families that has the whole of a text. */
export async function findFontIn(families: string[], text: string, weight: Weight) {
  const [first = 32] = visibleCodesOf(text);
  for (const family of families) {
    for (const { name, ranges } of await slicesOf(family)) {
      if (!ranges.some(([from, to]) => from <= first && first <= to)) continue;
      const font = await openFont(family, name, weight);
      if (hasAll(font, text)) return font;
    }
  }
  return undefined;
}

export const findFont = (preferred: string[], text: string, weight: Weight) =>
  findFontIn([...new Set([...preferred, ...allFamilies])], text, weight);

/** Its glyph for a character that it lacks is an empty box. */
export const lastResortFont = (weight: Weight) => openFont(baseFamily, 'latin', weight);
