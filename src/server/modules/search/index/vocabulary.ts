import { Column } from './column.ts';
import { distanceWithin, lettersOf, mayBeWithin } from './spelling.ts';

export interface Word {
  text: string;
  /** From `lettersOf`. */
  letters: number;
  /** Each is twice the place of an entry, plus one if the word is in its title. */
  uses: Column;
}

const bytesPerWord = 350;
/** Four, and the room to grow. */
const bytesPerUse = 6;

function addTo<Key>(lists: Map<Key, Word[]>, key: Key, word: Word): void {
  const list = lists.get(key);
  if (list) list.push(word);
  else lists.set(key, [word]);
}

/** Every word, with where it is used. It knows nothing of who may see what, so no word may be shown straight from it. */
export class Vocabulary {
  bytes = 0;
  readonly #words = new Map<string, Word>();
  readonly #byInitial = new Map<number, Word[]>();
  readonly #byLength = new Map<number, Word[]>();

  add(text: string, place: number, isInTitle: boolean): void {
    const word = this.#words.get(text) ?? this.#newWord(text);
    word.uses.push(place * 2 + Number(isInTitle));
    this.bytes += bytesPerUse;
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
    const word = { text, letters: lettersOf(text), uses: new Column() };
    this.#words.set(text, word);
    addTo(this.#byInitial, text.charCodeAt(0), word);
    if (!text.startsWith('#')) addTo(this.#byLength, text.length, word);
    this.bytes += bytesPerWord;
    return word;
  }
}
