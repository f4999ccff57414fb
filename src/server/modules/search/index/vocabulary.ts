import { distanceWithin, lettersOf, mayBeWithin } from './spelling.ts';
import { Uses, type UseList } from './uses.ts';

export interface Word extends UseList {
  text: string;
  /** From `lettersOf`. */
  letters: number;
}

const bytesPerWord = 170;

function addTo<Key>(lists: Map<Key, Word[]>, key: Key, word: Word): void {
  const list = lists.get(key);
  if (list) list.push(word);
  else lists.set(key, [word]);
}

/** Every word, with where it is used. It knows nothing of who may see what, so no word may be shown straight from it. */
export class Vocabulary {
  readonly #uses = new Uses();
  readonly #words = new Map<string, Word>();
  readonly #byInitial = new Map<number, Word[]>();
  readonly #byLength = new Map<number, Word[]>();

  get bytes(): number {
    return this.#words.size * bytesPerWord + this.#uses.size;
  }

  /** Places must come in order, and a word only once in each. */
  add(text: string, place: number, isInTitle: boolean): void {
    const word = this.#words.get(text) ?? this.#newWord(text);
    this.#uses.push(word, place * 2 + Number(isInTitle));
  }

  /** Each is twice the place of an entry, plus one if the word is in its title. The next call overwrites them. */
  usesOf(word: Word): Uint32Array {
    return this.#uses.read(word);
  }

  find(text: string): Word | undefined {
    return this.#words.get(text);
  }

  startingWith(start: string): Word[] {
    const letters = lettersOf(start);
    return (this.#byInitial.get(start.charCodeAt(0)) ?? []).filter(
      (word) => (word.letters & letters) === letters && word.text.startsWith(start),
    );
  }

  /** The words that are exactly this many mistakes away. */
  near(text: string, mistakes: number): Word[] {
    const letters = lettersOf(text);
    const found: Word[] = [];
    for (let length = text.length - mistakes; length <= text.length + mistakes; length += 1)
      for (const word of this.#byLength.get(length) ?? [])
        if (
          mayBeWithin(letters, word.letters, mistakes) &&
          distanceWithin(text, word.text, mistakes) === mistakes
        )
          found.push(word);
    return found;
  }

  #newWord(slice: string): Word {
    // A slice would keep the whole text that it was cut from in memory.
    const text = structuredClone(slice);
    const first = this.#uses.newBlock();
    const word = { text, letters: lettersOf(text), count: 0, first, end: first, last: 0 };
    this.#words.set(text, word);
    addTo(this.#byInitial, text.charCodeAt(0), word);
    if (!text.startsWith('#')) addTo(this.#byLength, text.length, word);
    return word;
  }
}
