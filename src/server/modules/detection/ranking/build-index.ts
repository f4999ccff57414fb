import { inTurns } from './in-turns.ts';
import { acronymsIn } from './learn-acronyms.ts';
import { learnSynonyms } from './learn-synonyms.ts';
import { Lexicon } from './lexicon.ts';
import { emptyRows, PackedRows } from './packed-rows.ts';
import { SpellingIndex } from './spellings.ts';

export interface Entry {
  id: number;
  name: string;
  alternativeLabels: string[];
  description: string;
}

export interface Taxonomy {
  entries: Entry[];
  /** Ids of skills that one role needs. */
  roles: number[][];
  /** Ids of a skill and of one that is broader or related. */
  links: number[][];
}

interface Label {
  spellings: number[];
  /** In order of their numbers, so that equal labels look equal. */
  terms: number[];
  isName: boolean;
}

/** BM25's usual two constants. */
const saturation = 1.2;
const lengthEffect = 0.5;
/** What a word counts for outside the name. */
const elsewhere = 0.5;
const alternativeWeight = 0.8;
/** Weights are stored as whole numbers. */
export const weightScale = 1000;
/** Roughly what a spelling costs, with its strings and its entries in maps. */
const bytesPerSpelling = 300;

/** Entries are numbered by their place in the taxonomy's list, and labels follow the order of their entries. */
export async function buildIndex(taxonomy: Taxonomy) {
  const lexicon = new Lexicon();
  const labelsOf: Label[][] = [];
  const termCounts: Map<number, number>[] = [];
  const acronyms = new Map<string, number[]>();
  await inTurns(taxonomy.entries, (entry) => {
    const labels = readLabels(lexicon, entry);
    const description = lexicon.add(entry.description);
    labelsOf.push(labels);
    termCounts.push(countTerms(labels, description.map(lexicon.termOf)));
    const texts = [...labels.map(({ spellings }) => spellings), description].map((ids) =>
      ids.flatMap((id) => lexicon.spellings[id] ?? []),
    );
    for (const [acronym, terms] of acronymsIn(texts))
      if (!acronyms.has(acronym)) acronyms.set(acronym, terms);
  });

  // "SQL" means the skill of that name, and not every skill about query languages.
  for (const { name } of taxonomy.entries) acronyms.delete(name.replace(/ \(.*/, ''));

  const tables = {
    ...(await packTerms(termCounts, lexicon.terms.size)),
    ...(await packLabels(labelsOf)),
    ...(await packLinks(taxonomy)),
  };
  return {
    ...tables,
    entries: taxonomy.entries.map(({ id, name }) => ({ id, name })),
    terms: lexicon.terms,
    spellings: lexicon.spellings,
    spellingIds: lexicon.spellingIds,
    nearSpellings: new SpellingIndex([...lexicon.terms.keys()]),
    synonyms: await learnSynonyms(labelsOf.map((labels) => labels.map(({ terms }) => terms))),
    acronyms,
    bytes: Object.values(tables).reduce(
      (sum, { byteLength }) => sum + byteLength,
      bytesPerSpelling * (lexicon.spellings.length + taxonomy.entries.length),
    ),
  };
}

export type Index = Awaited<ReturnType<typeof buildIndex>>;

/** The name comes first. "Java (computer programming)" is also called "Java". */
function readLabels(lexicon: Lexicon, { name, alternativeLabels }: Entry): Label[] {
  const names = [name, name.replaceAll(/\([^()]*\)/g, ' ')];
  const labels = new Map<string, Label>();
  for (const [place, text] of [...names, ...alternativeLabels].entries()) {
    const byTerm = new Map(lexicon.add(text).map((id) => [lexicon.termOf(id), id]));
    const terms = [...byTerm.keys()].toSorted((a, b) => a - b);
    const key = terms.join();
    if (key && !labels.has(key))
      labels.set(key, { spellings: [...byTerm.values()], terms, isName: place < names.length });
  }
  return [...labels.values()];
}

function countTerms(labels: Label[], description: number[]): Map<number, number> {
  const counts = new Map(labels[0]?.terms.map((term) => [term, 1]));
  const others = labels.flatMap(({ terms, isName }) => (isName ? [] : terms));
  for (const term of [...others, ...description])
    counts.set(term, (counts.get(term) ?? 0) + elsewhere);
  return counts;
}

async function packTerms(termCounts: Map<number, number>[], size: number) {
  const usualLength = termCounts.reduce((sum, counts) => sum + counts.size, 0) / termCounts.length;
  const [users, weights] = [emptyRows(size), emptyRows(size)];
  await inTurns(termCounts, (counts, entry) => {
    const half = saturation * (1 - lengthEffect + (lengthEffect * counts.size) / usualLength);
    for (const [term, count] of counts) {
      users[term]?.push(entry);
      weights[term]?.push(Math.round((weightScale * count) / (count + half)));
    }
  });
  const inverseFrequency = (count: number) => Math.log(1 + termCounts.length / count);
  return {
    /** By term: the entries that use it, and beside them how much. */
    users: new PackedRows(users),
    userWeights: new PackedRows(weights),
    /** By term: 1 if one entry uses it, and near 0 if all do. */
    rarity: Float32Array.from(
      users,
      ({ length }) => inverseFrequency(length || 1) / inverseFrequency(1),
    ),
  };
}

async function packLabels(labelsOf: Label[][]) {
  const labels = labelsOf.flat();
  const sharers = new Map<string, number>();
  await inTurns(labels, ({ terms }) => {
    const key = terms.join();
    sharers.set(key, (sharers.get(key) ?? 0) + 1);
  });
  const labelWeights = new Float32Array(labels.length);
  await inTurns(labels, ({ terms, isName }, label) => {
    labelWeights[label] = isName ? 1 : alternativeWeight / (sharers.get(terms.join()) ?? 1) ** 0.25;
  });

  let next = 0;
  return {
    /** By entry. */
    labels: new PackedRows(labelsOf.map((own) => own.map(() => next++))),
    /** By label. */
    labelSpellings: new PackedRows(labels.map(({ spellings }) => spellings)),
    /** By label: 1 for a name, and less for an alternative, above all one that several entries share. */
    labelWeights,
  };
}

async function packLinks({ entries, roles, links }: Taxonomy) {
  const places = new Map(entries.map(({ id }, place) => [id, place]));
  const placesOf = (ids: number[]) => ids.flatMap((id) => places.get(id) ?? []);
  const [rolesOf, linked] = [emptyRows(entries.length), emptyRows(entries.length)];
  await inTurns(roles, (ids, role) => {
    for (const entry of placesOf(ids)) rolesOf[entry]?.push(role);
  });
  await inTurns(links, (ids) => {
    const [one, other] = placesOf(ids);
    if (one === undefined || other === undefined) return;
    linked[one]?.push(other);
    linked[other]?.push(one);
  });
  /** Both by entry. */
  return { roles: new PackedRows(rolesOf), linked: new PackedRows(linked) };
}
