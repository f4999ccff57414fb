import { fold } from '#platform/text-search.ts';
import { contentLanguages } from '#rules/cards.ts';

const nameIn = (reader: string, tag: string) =>
  fold(new Intl.DisplayNames(reader, { type: 'language' }).of(tag) ?? tag);

let languagesByName: Map<string, string> | undefined;

/** A code such as `pt-BR`, or a name in English or in the language itself. */
export function readLanguage(cell: string): string | undefined {
  languagesByName ??= new Map(
    contentLanguages.flatMap((tag) =>
      [tag, nameIn('en', tag), nameIn(tag, tag)].map((name) => [name, tag] as const),
    ),
  );
  const text = fold(cell);
  return languagesByName.get(text) ?? languagesByName.get(text.split(/\s*[-_(]/)[0] ?? '');
}
