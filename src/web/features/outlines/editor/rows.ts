import type { OutlinePart } from '#contract/outline-part.ts';

type Stored = OutlinePart['sections'][number];
export type Item = Stored['items'][number];
/** The key follows a section as it moves. The server drops it. */
export type Section = Stored & { key: number };

/** A section's heading, or one of its items. `index` is the section's. */
export type Row = { id: string; section: Section; index: number } & (
  | { item?: undefined }
  | { item: Item; place: number }
);

export const withKeys = ({ sections }: OutlinePart): Section[] =>
  sections.map((section, key) => ({ key, ...section }));

/** Headings and items as one list, so that moving an item past a heading moves it to another section. */
export const toRows = (sections: Section[]): Row[] =>
  sections.flatMap((section, index) => [
    { id: `section ${section.key}`, section, index },
    ...section.items.map((item, place) => ({
      id: `item ${item.cardId}`,
      section,
      index,
      item,
      place,
    })),
  ]);

/** Items above the first heading are in the first section. */
export function toSections(rows: Row[]): Section[] {
  const sections = rows.flatMap(({ section, item }): Section[] =>
    item ? [] : [{ ...section, items: [] }],
  );
  let headingsPassed = 0;
  for (const { item } of rows) {
    if (item) sections[Math.max(headingsPassed - 1, 0)]?.items.push(item);
    else headingsPassed += 1;
  }
  return sections;
}

/** Its items join the section before it, or the one after if it was the first. */
export const withoutSection = (sections: Section[], index: number) =>
  toSections(toRows(sections).filter((row) => row.item ?? row.index !== index));
