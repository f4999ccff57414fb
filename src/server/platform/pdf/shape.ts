import * as hb from 'harfbuzzjs';
import type { Run } from './choose-fonts.ts';

/** Glyphs that stand together for some characters: a letter with its marks, a ligature or a syllable. In font units. */
export interface Cluster {
  start: number;
  text: string;
  level: number;
  advance: number;
  font: hb.Font;
  glyphs: { id: number; x: number; y: number }[];
}

// Shaping never waits, so one buffer serves every document.
const buffer = new hb.Buffer();

/** The clusters of one run, in reading order. */
function shapeRun(text: string, { start, end, font, level }: Run): Cluster[] {
  const isRightToLeft = level % 2 === 1;
  buffer.reset();
  buffer.addText(text, start, end - start);
  buffer.setDirection(isRightToLeft ? hb.Direction.RTL : hb.Direction.LTR);
  buffer.guessSegmentProperties();
  hb.shape(font, buffer);

  const clusters: Cluster[] = [];
  for (const glyph of buffer.getGlyphInfosAndPositions()) {
    let cluster = clusters.at(-1);
    if (cluster?.start !== glyph.cluster) {
      cluster = { start: glyph.cluster, text: '', level, advance: 0, font, glyphs: [] };
      clusters.push(cluster);
    }
    const { codepoint: id, xAdvance = 0, xOffset = 0, yOffset = 0 } = glyph;
    cluster.glyphs.push({ id, x: cluster.advance + xOffset, y: yOffset });
    cluster.advance += xAdvance;
  }

  if (isRightToLeft) clusters.reverse();
  for (const [index, cluster] of clusters.entries())
    cluster.text = text.slice(cluster.start, clusters[index + 1]?.start ?? end);
  return clusters;
}

/** The clusters of a part of a text, in reading order. It is shaped as if it stood alone, as a line does. */
export function shapeRange(text: string, runs: Run[], from: number, to: number): Cluster[] {
  const part = text.slice(from, to);
  return runs
    .filter(({ start, end }) => start < to && end > from)
    .flatMap((run) =>
      shapeRun(part, {
        ...run,
        start: Math.max(run.start, from) - from,
        end: Math.min(run.end, to) - from,
      }),
    )
    .map((cluster) => ({ ...cluster, start: cluster.start + from }));
}

export const advanceOf = (clusters: Cluster[]) =>
  clusters.reduce((sum, { advance }) => sum + advance, 0);
