import { formOf, wordsOf } from './words.ts';

/** One way in which the taxonomy writes a term. */
export interface Spelling {
  term: number;
  text: string;
  form: string;
}

/** Numbers the words of a taxonomy. A term is a stem, which all its spellings share. */
export class Lexicon {
  readonly terms = new Map<string, number>();
  readonly spellings: Spelling[] = [];
  readonly spellingIds = new Map<string, number>();
  readonly #stems = new Map<string, string>();

  /** The places in `spellings` of the words of a text. */
  add(text: string): number[] {
    return wordsOf(text, this.#stems).map((word) => {
      const known = this.spellingIds.get(word.text);
      if (known !== undefined) return known;
      const term = this.terms.get(word.stem) ?? this.terms.size;
      this.terms.set(word.stem, term);
      this.spellingIds.set(word.text, this.spellings.length);
      return this.spellings.push({ term, text: word.text, form: formOf(word.text) }) - 1;
    });
  }

  readonly termOf = (spelling: number) => this.spellings[spelling]?.term ?? 0;
}
