import { LineBreaker } from 'linebreak';
import { advanceOf, type Cluster } from './shape.ts';

const words = new Intl.Segmenter('und', { granularity: 'word' });
const unspaced = /^[\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]{2}$/u;

/** Where a line may end. Unicode's rules leave scripts without spaces to a dictionary, which `Intl` has. */
function breaksIn(text: string): Set<number> {
  const breaks = new Set(Array.from(new LineBreaker(text), ({ position }) => position));
  for (const { index } of words.segment(text))
    if (index > 0 && unspaced.test(text.slice(index - 1, index + 1))) breaks.add(index);
  return breaks;
}

/** The offsets at which lines start, each line as full as it can be. A word that is wider than a line is split. */
export function breakLines(text: string, clusters: Cluster[], width: number) {
  const starts = [0];
  if (advanceOf(clusters) <= width) return { starts, splitsWord: false };

  const breaks = breaksIn(text);
  let splitsWord = false;
  let line: Cluster[] = [];
  for (const cluster of clusters) {
    line.push(cluster);
    while (cluster.text !== ' ' && line.length > 1 && advanceOf(line) > width) {
      const lastBreak = line.findLastIndex(({ start }) => breaks.has(start));
      splitsWord ||= lastBreak < 1;
      line = line.slice(lastBreak < 1 ? -1 : lastBreak);
      starts.push(line[0]?.start ?? cluster.start);
    }
  }
  return { starts, splitsWord };
}
