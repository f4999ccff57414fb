/** A comment's text holds a mention as `<@id>`, so that it follows a change of name. */
const mention = /<@([1-9]\d{0,14})>/g;

export interface Mentioned {
  id: number;
  name: string;
}

export const mentionedIds = (text: string) => [
  ...new Set([...text.matchAll(mention)].map(([, id]) => Number(id))),
];

/** Plain text and people, in order. */
export const partsOf = (text: string, people: Mentioned[]): (string | Mentioned)[] =>
  text
    .split(mention)
    .map((part, index) =>
      index % 2 === 0 ? part : (people.find(({ id }) => id === Number(part)) ?? `<@${part}>`),
    );

/** As people read and type it. */
export const withNames = (text: string, people: Mentioned[]) =>
  partsOf(text, people)
    .map((part) => (typeof part === 'string' ? part : `@${part.name}`))
    .join('');

/** The reverse of `withNames`. Of two people with one name, the later one is meant. */
export function withIds(typed: string, people: Mentioned[]): string {
  const longestFirst = people.toReversed().toSorted((a, b) => b.name.length - a.name.length);
  return longestFirst.reduce((text, { id, name }) => {
    const literal = name.replaceAll(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);
    return text.replaceAll(new RegExp(String.raw`(?<![\w<])@${literal}(?!\w)`, 'g'), `<@${id}>`);
  }, typed);
}
