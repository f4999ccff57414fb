import type { Excerpt } from '#contract/detection.ts';

const longestSentence = 400;
const contextLength = 60;

const addresses = /\b(?:https?:\/\/|www\.)\S+|(?<!\S)[^\s@]+@[^\s@]+/g;
const boundary = /(?<=[.!?])\s+(?=[^\p{Ll}\s])|(?<=[。！？])|[\n•▪●◦■|\uE000-\uF8FF]/u;
const piece = new RegExp(String.raw`.{1,${longestSentence}}(?=\s|$)|.{${longestSentence}}`, 'gu');

/** Sentences, lines and bullets, without web and mail addresses. A line that carries on in lower case is joined to the one before. */
export function sentencesOf(text: string): string[] {
  return text
    .toWellFormed()
    .normalize('NFKC')
    .replaceAll(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replaceAll(/[\u00AD\u200B\uFEFF]/g, '')
    .replaceAll(/(?:[^\S\n]|[^\P{Cc}\n])+/gu, ' ')
    .replaceAll(addresses, ' ')
    .replaceAll(/(?<=[^\n]{15}[^\n.!?:]) ?\n ?(?=\p{Ll})/gu, ' ')
    .split(boundary)
    .flatMap((sentence) => sentence.match(piece) ?? [])
    .map((sentence) => sentence.replace(/^[\s*–-]+/, '').trim())
    .filter((sentence) => sentence !== '');
}

/** The part of a sentence around some of its words, cut between words. */
export function excerptOf(sentence: string, marks: { start: number; end: number }[]): Excerpt {
  const pieces: Excerpt = [];
  let reached = 0;
  for (const { start: wordStart, end } of marks) {
    // One word can answer to several of a label.
    if (end <= reached) continue;
    // The A of "A/B" is not read as a word, but belongs with the B.
    const isPair = /(?<!\S)\p{L}\/\p{L}$/u.test(sentence.slice(0, end));
    const start = isPair ? Math.max(reached, wordStart - 2) : wordStart;
    const between = sentence.slice(reached, start);
    const last = pieces.at(-1);
    if (last && between.trim() === '') last.text += sentence.slice(reached, end);
    else pieces.push(plain(last ? between : ending(between)), marked(sentence.slice(start, end)));
    reached = end;
  }
  pieces.push(plain(beginning(sentence.slice(reached))));
  return pieces.filter(({ text }) => text !== '');
}

const plain = (text: string) => ({ text: text.toWellFormed(), isMarked: false });
const marked = (text: string) => ({ text, isMarked: true });

const ending = (text: string) =>
  text.length > contextLength ? `…${text.slice(-contextLength).replace(/^\S*\s/, '')}` : text;
const beginning = (text: string) =>
  text.length > contextLength ? `${text.slice(0, contextLength).replace(/\s\S*$/, '')}…` : text;
