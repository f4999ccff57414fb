import { Divider, Stack, VisuallyHidden } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DraftItem } from '#contract/outlines.ts';
import type { CardType } from '#rules/cards.ts';
import { MoveButtons } from '#web/ui/MoveButtons.tsx';
import { SortableList, type SortControls } from '#web/ui/SortableList.tsx';
import { sectionName } from '../plan.ts';
import { ItemRow } from './ItemRow.tsx';
import { ItemSummary } from './ItemSummary.tsx';
import { toRows, toSections, type Row, type Section } from './rows.ts';
import { SectionRow } from './SectionRow.tsx';

interface Props {
  cardType: CardType;
  sections: Section[];
  isWeekly: boolean;
  cards: DraftItem[];
  /** What adds an item at the end of a section. */
  adder: (section: Section, name: string) => ReactNode;
  errorAt: (path: string) => string | undefined;
  onChange: (sections: Section[]) => void;
}

export function SortableOutline(props: Props) {
  const { t } = useTranslation();
  const { cardType, sections, isWeekly, cards, adder, errorAt, onChange } = props;
  const [announcement, announce] = useState('');
  const rows = toRows(sections);
  const [top, below] = [rows.slice(0, 1), rows.slice(1)];
  const hasHeadings = cardType !== 'pathways';

  const sectionAt = (index: number) => sectionName(sections[index]?.title ?? '', index, isWeekly);
  const adderOf = (index: number) => sections[index] && adder(sections[index], sectionAt(index));
  const cardOf = ({ item }: Row) => cards.find(({ id }) => id === item?.cardId);
  const nameOf = (row: Row) =>
    row.item ? (cardOf(row)?.title ?? t('outlines.editor.closed')) : sectionAt(row.index);

  // The list's own buttons would count the headings, and not say which section an item is now in.
  function move({ id }: Row, reordered: Row[]) {
    const changed = toSections([...top, ...reordered]);
    onChange(changed);
    const row = toRows(changed).find((other) => other.id === id);
    if (!row?.item) return;
    const place = { number: row.place + 1, section: sectionAt(row.index) };
    announce(t(sections.length > 1 ? 'outlines.editor.movedIn' : 'outlines.editor.moved', place));
  }

  function show(row: Row, { handle }: SortControls) {
    const { index } = row;
    // The end of one section goes with the heading of the next, so that one step takes an item past both.
    if (!row.item)
      return (
        <Stack>
          {adderOf(index - 1)}
          {index > 0 && <Divider />}
          <SectionRow {...{ sections, index, isWeekly, onChange }} />
        </Stack>
      );

    const at = rows.indexOf(row);
    const name = nameOf(row);
    return (
      <ItemRow
        name={name}
        item={row.item}
        error={errorAt(`outline.sections.${index}.items.${row.place}`)}
        moveButtons={
          <MoveButtons
            items={below}
            index={at - 1}
            name={name}
            onChange={(all) => move(row, all)}
          />
        }
        onChange={(item) =>
          onChange(toSections(item ? rows.with(at, { ...row, item }) : rows.toSpliced(at, 1)))
        }
      >
        {handle}
        <ItemSummary card={cardOf(row)} isLesson={cardType === 'course'} />
      </ItemRow>
    );
  }

  return (
    <Stack gap="xs">
      <SortableList
        items={hasHeadings ? rows : below}
        nameOf={nameOf}
        onChange={(moved) => onChange(toSections(hasHeadings ? moved : [...top, ...moved]))}
      >
        {show}
      </SortableList>
      {adderOf(sections.length - 1)}
      <VisuallyHidden aria-live="polite">{announcement}</VisuallyHidden>
    </Stack>
  );
}
