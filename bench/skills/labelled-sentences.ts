import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';

export interface Labelled {
  sentence: string;
  /** In lower case. */
  labels: string[];
}

const notSkills = new Set(['', 'LABEL NOT PRESENT', 'UNDERSPECIFIED']);
const rows = z.array(z.object({ sentence: z.string(), label: z.string() }));
const oneLine = (text: string) => text.replaceAll(/\s+/g, ' ').trim();

/** Reads a CSV file that has one row for each sentence and skill. */
export function readLabelled(path: string): Labelled[] {
  const labelled = rows
    .parse(parse(readFileSync(path), { columns: true, bom: true }))
    .filter(({ label }) => !notSkills.has(label.trim()));
  return [...Map.groupBy(labelled, ({ sentence }) => sentence)].map(([sentence, same]) => ({
    sentence: oneLine(sentence),
    labels: [...new Set(same.map(({ label }) => oneLine(label).toLowerCase()))],
  }));
}

/** Each figure is out of 100. `answers` are the names given for each sentence, best first. */
export function scoresOf(sentences: Labelled[], answers: string[][]) {
  let [precisionAtFive, reciprocalRank, right, given, wanted] = [0, 0, 0, 0, 0];
  for (const [place, { labels }] of sentences.entries()) {
    const names = (answers[place] ?? []).map((name) => name.toLowerCase());
    const ranks = labels.map((label) => names.indexOf(label) + 1).filter((rank) => rank > 0);
    precisionAtFive += ranks.filter((rank) => rank <= 5).length / Math.min(5, labels.length);
    reciprocalRank += 1 / Math.min(...ranks);
    right += ranks.length;
    given += names.length;
    wanted += labels.length;
  }
  const percent = (part: number, whole: number) => Number(((100 * part) / whole).toFixed(1));
  return {
    rPrecisionAt5: percent(precisionAtFive, sentences.length),
    mrr: percent(reciprocalRank, sentences.length),
    precision: percent(right, given),
    recall: percent(right, wanted),
  };
}
