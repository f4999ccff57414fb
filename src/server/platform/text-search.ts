import { sql, type RawBuilder } from 'kysely';

// Words are made here and not by PostgreSQL's parser, whose result depends on the server's locale.

const unspaced = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Thai}`;
const letter = String.raw`[\p{L}\p{N}\p{M}]`;
const wordPattern = new RegExp(
  `([${letter}&&[${unspaced}]]+)|[${letter}--[${unspaced}]]+[+#]*`,
  'gv',
);
const plainAscii = /^[ -~]*$/;
/** ASCII, with dashes, quotation marks and the ellipsis. */
const plainProse = /^[ -~\u2010-\u2027]*$/;
/** What `wordPattern` comes to in plain prose, where it is several times quicker. */
const plainWord = /[a-z\d]+[+#]*/gi;
const phrasePart = new RegExp(`${letter}+[+#]*`, 'gv');
const plainLetters: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};
const longestWord = 60;
const mostWords = 5000;

/** Text without case or accents, for comparing. */
export function fold(text: string): string {
  if (plainAscii.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[\u0300-\u036F\u0591-\u05C7\u064B-\u065F]/g, '')
    .normalize('NFC')
    .replaceAll(/[ßæœøłđıς]/g, (character) => plainLetters[character] ?? character);
}

/** Names with the same key are the same thing. Accents count here, and case and spacing do not. */
export const nameKey = (name: string) => name.toLowerCase().replaceAll(/\s+/g, ' ').trim();

/** Scripts that do not space their words become overlapping pairs of characters. */
function words(text: string, isQuery = false): string[] {
  return [...fold(text).matchAll(wordPattern)].flatMap(([word, run]) => {
    if (run === undefined) return [word.toWellFormed().slice(0, longestWord).toWellFormed()];
    const characters = Array.from(run);
    // A stored run also keeps its last character alone, so that a search for one character finds any.
    const pairs = characters.map((character, index) => character + (characters[index + 1] ?? ''));
    return isQuery && pairs.length > 1 ? pairs.slice(0, -1) : pairs;
  });
}

/** The value for a `tsvector` column. Words of the title weigh more than the rest. */
export function searchVector(title: string, ...rest: (string | null)[]): string {
  const titleWords = new Set(words(title));
  const otherWords = new Set(words(rest.join(' '))).difference(titleWords);
  return [
    ...[...titleWords].map((word) => `'${word}':1A`),
    ...[...otherWords].slice(0, mostWords).map((word) => `'${word}':2`),
  ].join(' ');
}

/** The words that a search for this text looks for. */
export const searchedWords = (text: string) => [...new Set(words(text, true))];

/** Texts with the same key differ only in case, accents, spacing and punctuation. */
export const phraseKey = (text: string) => (fold(text).match(phrasePart) ?? []).join(' ');

type Stretch = { start: number; end: number };

function stretchesInRun(run: string, offset: number, sought: string[]): Stretch[] {
  // Folding can change a text's length, so each folded unit remembers the character that it came from.
  let folded = '';
  const origins: Stretch[] = [];
  for (const { 0: character, index } of run.matchAll(/.[\p{M}\uFF9E\uFF9F]*/gu)) {
    folded += fold(character);
    while (origins.length < folded.length)
      origins.push({ start: offset + index, end: offset + index + character.length });
  }
  return origins.flatMap(({ start, end }, at) =>
    sought
      .filter((word) => folded.startsWith(word, at))
      .map((word) => ({ start, end: origins[at + word.length - 1]?.end ?? end })),
  );
}

/** Where a text has searched words, in order. Those in `starts` also mark the words that they begin. */
export function stretchesWith(
  text: string,
  { starts, whole }: { starts: string[]; whole: string[] },
): Stretch[] {
  const stretches: Stretch[] = [];
  function add(next: Stretch) {
    const last = stretches.at(-1);
    if (last && next.start <= last.end) last.end = Math.max(last.end, next.end);
    else stretches.push(next);
  }
  const isPlain = plainProse.test(text);
  for (const { 0: word, 1: run, index } of text.matchAll(isPlain ? plainWord : wordPattern)) {
    if (run !== undefined) {
      stretchesInRun(run, index, [...starts, ...whole]).forEach(add);
      continue;
    }
    const folded = isPlain ? word.toLowerCase() : fold(word);
    if (whole.includes(folded) || starts.some((start) => folded.startsWith(start)))
      add({ start: index, end: index + word.length });
  }
  return stretches;
}

/** `flags` follow each word: `*` lets it be the start of one, and `A` keeps it to the title. */
function query(
  text: string,
  flags: '*' | '*A' | 'A' | 'AD',
  operator: '&' | '|' = '&',
): RawBuilder<string> {
  const terms = searchedWords(text).map((word) => `'${word}':${flags}`);
  // Text with no words in it finds nothing: no stored word is a lone hyphen.
  return sql`${terms.join(` ${operator} `) || "'-'"}::tsquery`;
}

/** Whether the column has a word starting with each word of the text. Empty text matches every row. */
export function matchesSearch(column: string, text: string): RawBuilder<boolean> {
  return text === '' ? sql`true` : sql`${sql.ref(column)} @@ ${query(text, '*')}`;
}

/** As `matchesSearch`, within the title. Order by it, descending, to put such rows first. */
export const matchesTitle = (column: string, text: string) =>
  sql<boolean>`${sql.ref(column)} @@ ${query(text, '*A')}`;

/** As `matchesTitle`, but one of the text's words is enough. */
export const sharesWordWithTitle = (column: string, text: string) =>
  sql<boolean>`${sql.ref(column)} @@ ${query(text, '*A', '|')}`;

/** For ordering, descending: whole words come before beginnings, so that "excel" puts Excel before excellence. */
export const closeness = (column: string, text: string) => sql<number>`case
  when ${sql.ref(column)} @@ ${query(text, 'A')} then 3
  when ${sql.ref(column)} @@ ${query(text, 'AD')} then 2
  when ${matchesTitle(column, text)} then 1
  else 0
end`;
