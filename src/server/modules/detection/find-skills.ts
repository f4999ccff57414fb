import { LRUCache } from 'lru-cache';
import type { Excerpt } from '#contract/detection.ts';
import type { Context } from '#platform/context.ts';
import { skillIndex } from './indexes.ts';
import type { Index } from './ranking/build-index.ts';
import { inTurns } from './ranking/in-turns.ts';
import { rank, type Ranked } from './ranking/rank.ts';
import { excerptOf, sentencesOf } from './ranking/sentences.ts';

export interface Finding {
  skillId: number;
  strength: number;
  excerpt: Excerpt;
}

/** A sentence can be a list of skills. */
const mostPerSentence = 40;
const mostSentences = 2000;
/** The work grows with the square of the length, so a longer line is ranked sentence by sentence. */
const longestLine = 1000;

/** The likeliest skills for one line, best first, however unlikely they are. */
export async function rankSkills(ctx: Context, line: string, top: number): Promise<Ranked[]> {
  const index = await skillIndex(ctx);
  if (line.length <= longestLine) return rank(index, line, top);

  const all = sentencesOf(line).flatMap((sentence) => rank(index, sentence, top));
  const bySkill = Map.groupBy(
    all.toSorted((a, b) => b.score - a.score),
    ({ id }) => id,
  );
  return [...bySkill.values()].flatMap((same) => same.slice(0, 1)).slice(0, top);
}

const mentionsIn = (index: Index, sentence: string): Finding[] =>
  rank(index, sentence, mostPerSentence)
    .filter(({ isConfident }) => isConfident)
    .map(({ id, score, marks }) => ({
      skillId: id,
      strength: score,
      excerpt: excerptOf(sentence, marks),
    }));

/** An editor sends its whole text again at each pause in the typing, with only one sentence changed. */
const draftSentences = new WeakMap<Index, LRUCache<string, Finding[]>>();

function mentionsInDraft(index: Index, sentence: string): Finding[] {
  const known =
    draftSentences.get(index) ?? new LRUCache<string, Finding[]>({ max: 2 * mostSentences });
  const mentions = known.get(sentence) ?? mentionsIn(index, sentence);
  draftSentences.set(index, known.set(sentence, mentions));
  return mentions;
}

/** The skills in a text of any length that are worth suggesting, strongest first, each with its best passage. */
export async function findSkills(
  ctx: Context,
  text: string,
  { isDraft = false } = {},
): Promise<Finding[]> {
  const index = await skillIndex(ctx);
  const mentions: Finding[] = [];
  await inTurns([...new Set(sentencesOf(text))].slice(0, mostSentences), (sentence) =>
    mentions.push(...(isDraft ? mentionsInDraft : mentionsIn)(index, sentence)),
  );

  const bySkill = Map.groupBy(mentions.toSorted(strongestFirst), ({ skillId }) => skillId);
  return [...bySkill.values()]
    .map((same) =>
      // The second mention counts a half, the third a third, and so on.
      same.reduce((best, next, place) => ({
        ...best,
        strength: best.strength + next.strength / (place + 1),
      })),
    )
    .toSorted(strongestFirst);
}

const strongestFirst = (a: Finding, b: Finding) => b.strength - a.strength;
