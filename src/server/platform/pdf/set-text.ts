import bidiFactory from 'bidi-js';
import { breakLines } from './break-lines.ts';
import { chooseFonts } from './choose-fonts.ts';
import { unitsPerEm, type Weight } from './fonts.ts';
import { advanceOf, shapeRange, type Cluster } from './shape.ts';

const bidi = bidiFactory();

/** Lengths are in points. */
export interface TextStyle {
  size: number;
  /** Lines break to stay within it. */
  width: number;
  weight?: Weight;
  /** The size shrinks until the text is no taller than this, with no word split. Nothing is ever cut off. */
  height?: number;
  /** Without it, the first letter decides, which is right for a name or a title. */
  direction?: 'ltr' | 'rtl';
}

export interface TextBlock {
  size: number;
  width: number;
  height: number;
  lineHeight: number;
  /** Their clusters are in the order of the page, from the left. */
  lines: { clusters: Cluster[]; width: number }[];
}

/** Room for the stacked marks of Thai, Arabic and the Indic scripts. */
const leading = 1.4;
const smallestSize = 4;
/** Below this, a smaller word is harder to read than a split one. */
const smallestWholeWord = 9;

/** bidi-js reads UTF-16 units, and would take each half of a pair for a left-to-right letter. This gives two of the pair's kind. */
function standInFor(character: string): string {
  const kind = bidi.getBidiCharTypeName(character);
  if (kind === 'L') return 'aa';
  return kind === 'R' || kind === 'AL' ? '\u05d0\u05d0' : '!!';
}

/** Shapes one paragraph in any mixture of scripts, and breaks it into lines. */
export async function setText(
  written: string,
  { size: largest, width, weight = 400, height = Infinity, direction }: TextStyle,
): Promise<TextBlock> {
  const text = written
    .toWellFormed()
    .normalize('NFC')
    .replaceAll(/[\p{Cc}\u2028\u2029 ]+/gu, ' ')
    .trim();
  const units = text.replaceAll(/[\u{10000}-\u{10ffff}]/gu, standInFor);
  const embedding = bidi.getEmbeddingLevels(units, direction);
  const runs = await chooseFonts(text, embedding.levels, weight);
  const whole = shapeRange(text, runs, 0, text.length);

  const breakAt = (size: number, room = width) =>
    breakLines(text, whole, (room * unitsPerEm) / size);
  function fits(size: number) {
    const { starts, splitsWord } = breakAt(size);
    return starts.length * size * leading <= height && !(splitsWord && size > smallestWholeWord);
  }
  let size = largest;
  if (height < Infinity) while (size > smallestSize && !fits(size)) size -= 0.5;

  const { starts } = breakAt(size);
  const lines = starts.map((from, index) => {
    const to = from + text.slice(from, starts[index + 1]).trimEnd().length;
    const clusters = starts.length === 1 ? whole : shapeRange(text, runs, from, to);
    const order = bidi.getReorderedIndices(units, embedding, from, to - 1).slice(from, to);
    const byStart = new Map(clusters.map((cluster) => [cluster.start, cluster]));
    return {
      clusters: order.flatMap((offset) => byStart.get(offset) ?? []),
      width: (advanceOf(clusters) * size) / unitsPerEm,
    };
  });
  return { size, width, lines, lineHeight: size * leading, height: lines.length * size * leading };
}
