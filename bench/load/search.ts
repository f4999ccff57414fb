import assert from 'node:assert/strict';
import { search } from '#contract/search.ts';
import { seededRandom } from '../../src/server/sample/random.ts';
import { libraryCards } from '../company/library.ts';
import { circleCount, type Size } from '../company/size.ts';
import { vocabulary } from '../company/words.ts';
import { secondsFor } from '../measure.ts';
import { measureRate, member, read } from './drive.ts';
import type { Stage } from './stage.ts';

const pageSize = 20;

/** 1,000 searches, a fifth of each kind. All but the common words come from the title of a card that is for everyone. */
function makeSearches(titles: string[][]): string[] {
  const random = seededRandom(13);
  const longWords = titles.flat().filter((word) => word.length > 7);
  const longWord = () => random.pick(longWords);
  const ranks = new Map(vocabulary.map((word, rank) => [word, rank]));
  const rarestIn = (title: string[]) =>
    title.toSorted((a, b) => (ranks.get(b) ?? 0) - (ranks.get(a) ?? 0))[0] ?? '';
  const kinds = [
    () => random.pick(vocabulary.slice(0, 50)),
    () => rarestIn(random.pick(titles)),
    () => random.pick(titles).slice(0, 2).join(' '),
    () => longWord().slice(0, 3 + random.below(3)),
    // No word has a z, so this is always a mistake.
    () => longWord().replace(/(?<=^.{4})./, 'z'),
  ];
  return Array.from({ length: 1000 / kinds.length }, () => kinds.map((make) => make())).flat();
}

/** For each searched text, how many cards someone should find. It is worked out from the cards' texts, with no help from the server. */
function expectations(size: Size) {
  const circles: (number | null)[] = [];
  const titles: string[][] = [];
  const cardsWith = new Map<string, number[]>();
  for (const { title, summary, paragraphs, circle, courseId } of libraryCards(size)) {
    if (courseId) continue;
    const card = circles.push(circle) - 1;
    if (circle === null) titles.push(title.split(' '));
    for (const word of new Set([title, summary, ...paragraphs].join(' ').split(' '))) {
      if (!cardsWith.has(word)) cardsWith.set(word, []);
      cardsWith.get(word)?.push(card);
    }
  }
  const starting = (start: string) =>
    new Set(
      vocabulary
        .filter((word) => word.startsWith(start))
        .flatMap((word) => cardsWith.get(word) ?? []),
    );
  const known = new Map<string, Map<number | null | undefined, number[]>>();
  function countFor(text: string, personId: number): number {
    const byCircle =
      known.get(text) ??
      Map.groupBy(
        text
          .split(' ')
          .map(starting)
          .reduce((a, b) => a.intersection(b)),
        (card) => circles[card],
      );
    known.set(text, byCircle);
    return (byCircle.get(null)?.length ?? 0) + (byCircle.get(personId % circleCount)?.length ?? 0);
  }
  return { titles, countFor };
}

export async function searchLibrary({ size, origin, call }: Stage) {
  const { titles, countFor } = expectations(size);
  const searches = makeSearches(titles);
  const first = await secondsFor(() => call(1, search, { q: 'safety' }));
  // An author also finds their own private cards, and all authors are among the first twentieth.
  const reader = (number: number) => size.people - (member(size, number) % (size.people / 2));

  return measureRate(origin, {
    name: `Search (after a first of ${first} s)`,
    requests: searches.length,
    perSecond: 190,
    ask(number) {
      const [id, q = ''] = [reader(number), searches[number % searches.length]];
      return read(id, search, { q }, ({ items, total, facets, correctedTo }) => {
        const cards = facets.type.find(({ value }) => value === 'card')?.count;
        assert.equal(cards ?? 0, countFor(correctedTo ?? q, id), q);
        assert.equal(items.length, Math.min(total, pageSize), q);
        assert.ok(total > 0 && (correctedTo !== null) === q.includes('z'), q);
      });
    },
  });
}
