import type { Font } from 'harfbuzzjs';
import {
  baseFamily,
  familyOfScript,
  findFont,
  findFontIn,
  hanFamilies,
  hasAll,
  lastResortFont,
  type Weight,
} from './fonts.ts';

/** A stretch of a text, by UTF-16 offsets, that one font and one direction serve. */
export interface Run {
  start: number;
  end: number;
  font: Font;
  /** Of the Unicode bidirectional algorithm: odd levels run right to left. */
  level: number;
}

const graphemes = new Intl.Segmenter('und', { granularity: 'grapheme' });

/**
 * One character is drawn differently in China, Taiwan, Japan and Korea, and nothing records which a name comes from.
 * Kana or Hangul settle it. Otherwise the first family that has every character keeps the text in one style.
 */
async function hanFamilyFor(text: string, weight: Weight): Promise<string[]> {
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)) return ['noto-sans-jp'];
  if (/\p{Script=Hangul}/u.test(text)) return ['noto-sans-kr'];
  const characters = new Set(text.match(/\p{Script=Han}/gu));
  for (const family of hanFamilies) {
    let isWhole = true;
    for (const character of characters)
      isWhole &&= (await findFontIn([family], character, weight)) !== undefined;
    if (isWhole) return [family];
  }
  return [];
}

/** Cuts a text into runs, in reading order. A letter and its marks stay in one font wherever a font has them all. */
export async function chooseFonts(
  text: string,
  levels: Uint8Array,
  weight: Weight,
): Promise<Run[]> {
  const runs: Run[] = [];

  function add(start: number, length: number, font: Font) {
    const last = runs.at(-1);
    const level = levels[start] ?? 0;
    if (last?.font === font && last.level === level) last.end = start + length;
    else runs.push({ start, end: start + length, font, level });
  }

  // Most cells of most tables are like this, and need no search for each letter.
  const plain = /^[ -~]+$/.test(text) && (await findFontIn([baseFamily], text, weight));
  if (plain) {
    for (let at = 0; at < text.length; at += 1) add(at, 1, plain);
    return runs;
  }

  const han = await hanFamilyFor(text, weight);
  async function fontFor(part: string) {
    const own = familyOfScript(part);
    const before = runs.at(-1)?.font;
    // What belongs to no script, such as a space or a tatweel, joins the run before it.
    if (
      before &&
      /^[\p{Script=Common}\p{Script=Inherited}]+$/u.test(part) &&
      !/\d/.test(part) &&
      hasAll(before, part)
    )
      return before;
    return findFont(own ? [own] : [baseFamily, ...han], part, weight);
  }

  for (const { segment, index } of graphemes.segment(text)) {
    const font = await fontFor(segment);
    if (font) {
      add(index, segment.length, font);
      continue;
    }
    for (const { 0: character, index: offset } of segment.matchAll(/./gsu))
      add(
        index + offset,
        character.length,
        (await fontFor(character)) ?? (await lastResortFont(weight)),
      );
  }
  return runs;
}
