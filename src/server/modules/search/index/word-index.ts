import { phraseKey } from '#platform/text-search.ts';
import type { SearchFacet, SearchType } from '#rules/search.ts';
import { Column, SharedColumn } from './column.ts';
import { Vocabulary } from './vocabulary.ts';

export type FacetValues = Partial<Record<SearchFacet, string | null>> & { type: SearchType };

/** Who may open a card that is not for everyone. */
export interface Audience {
  personIds: number[];
  groupIds: number[];
}

/** Something that can be found, as its source reads it. */
export interface Searchable {
  id: number;
  title: string;
  /** A `tsvector` from `searchVector`, as text. */
  search: string;
  facets: FacetValues;
  skillIds?: number[];
  /** A skill's synonyms. */
  labels?: string[];
  /** With `ask`, only the database can say whether someone may see it. */
  audience?: Audience | 'ask' | null;
}

export interface Entry {
  type: SearchType;
  id: number;
}

export interface NamedSkill {
  place: number;
  id: number;
  name: string;
  labels: string[];
}

/** No typed word starts with this sign, so tags can be kept among the words. */
export const tagOf = (skillId: number) => `#${skillId}`;

const bytesPerEntry = 120;

/**
 * One organisation's searchable things, each in a numbered place. One that changes takes a new place, and its old one is
 * only marked, so that a search which is under way can finish. What a search reads of every match is in typed arrays:
 * visiting 40,000 objects took most of a request's time.
 */
export class WordIndex {
  readonly #ids: number[] = [];
  /** Each entry's title, from `phraseKey`. */
  readonly keys: string[] = [];
  readonly facets = new SharedColumn<FacetValues>();
  readonly audiences = new SharedColumn<Audience | 'ask' | null>();
  /** The length of each entry's key. */
  readonly lengths = new Column();
  readonly isCurrent = new Column();
  readonly vocabulary = new Vocabulary();
  /** By source, and then by id. */
  readonly #places = new Map<string, Map<number, number>>();
  #outdated = 0;
  /** By the `phraseKey` of each name and synonym. */
  readonly #skills = new Map<string, NamedSkill[]>();

  get size(): number {
    return this.keys.length;
  }

  entryAt(place: number): Entry {
    const type = this.facets.values[this.facets.numbers[place] ?? 0]?.type ?? 'card';
    return { type, id: this.#ids[place] ?? 0 };
  }

  get bytes(): number {
    return this.size * bytesPerEntry + this.vocabulary.bytes;
  }

  /** Whether so many places are outdated that it should be built afresh. */
  get isWorn(): boolean {
    return 2 * this.#outdated > this.size + 1000;
  }

  remove(source: string, id: number): void {
    const place = this.#places.get(source)?.get(id);
    if (place === undefined) return;
    this.isCurrent.numbers[place] = 0;
    this.#places.get(source)?.delete(id);
    this.#outdated += 1;
  }

  add(source: string, item: Searchable): void {
    const { id, title, search, facets, skillIds = [], labels, audience = null } = item;
    const key = phraseKey(title);
    const place = this.keys.push(key) - 1;
    this.#ids.push(id);
    const places = this.#places.get(source) ?? new Map<number, number>();
    this.#places.set(source, places.set(id, place));
    this.facets.add(facets);
    this.audiences.add(audience);
    this.lengths.push(key.length);
    this.isCurrent.push(1);

    // Each is 'word':1A in the title, and 'word':2 elsewhere.
    for (const lexeme of search === '' ? [] : search.split(' '))
      this.vocabulary.add(lexeme.slice(1, lexeme.lastIndexOf("'")), place, lexeme.endsWith('A'));
    for (const skillId of skillIds) this.vocabulary.add(tagOf(skillId), place, false);

    if (!labels) return;
    const skill = { place, id, name: title, labels: [title, ...labels] };
    for (const name of new Set(skill.labels.map(phraseKey)))
      this.#skills.set(name, [...(this.#skills.get(name) ?? []), skill]);
  }

  skillsCalled(key: string): NamedSkill[] {
    return (this.#skills.get(key) ?? []).filter(({ place }) => this.isCurrent.numbers[place]);
  }
}
