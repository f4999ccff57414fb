import { Button, Divider, Input, Stack } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import type { CardSummary } from '#contract/content.ts';
import { listCards } from '#contract/learning.ts';
import { outlinePart, type OutlinePart } from '#contract/outline-part.ts';
import { listDraftItems, type DraftItem } from '#contract/outlines.ts';
import { limits } from '#rules/limits.ts';
import { itemsOf } from '#rules/outlines.ts';
import { paths } from '#rules/paths.ts';
import { BodyEditor } from '#web/entities/card/BodyEditor.tsx';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { searchCards } from '#web/entities/card/search-cards.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Section as Panel } from '#web/ui/Page.tsx';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { AddLesson } from './AddLesson.tsx';
import { OutlineRules } from './OutlineRules.tsx';
import { withKeys, type Section } from './rows.ts';
import { SortableOutline } from './SortableOutline.tsx';
import { SpareLessons } from './SpareLessons.tsx';

const blank = outlinePart.parse({ sections: [{}] });

export default function OutlineEditor(props: PartEditorProps) {
  const { t } = useTranslation();
  const { card, fields, set, errorAt } = props;
  const { cardType } = card;
  const isCourse = cardType === 'course';
  const outline = fields.outline ?? blank;
  const change = (changes: Partial<OutlinePart>) => set({ outline: { ...outline, ...changes } });
  const sections = withKeys(outline);
  const isWeekly = outline.pace !== 'self_paced';
  const usedIds = itemsOf(outline).map(({ cardId }) => cardId);

  const query = useQuery(queryOf(listDraftItems, { id: card.id }));
  // The server names a card only once the draft with it has been saved.
  const [added, setAdded] = useState<DraftItem[]>([]);
  const [toWrite, write] = useState<CardSummary>();

  function append(cardId: number, sectionKey: number | undefined) {
    set(({ outline: latest = blank }) => ({
      outline: {
        ...latest,
        sections: withKeys(latest).map((section) =>
          section.key === sectionKey
            ? { ...section, items: [...section.items, { cardId, isOptional: false }] }
            : section,
        ),
      },
    }));
  }
  function add(item: CardSummary, { key }: Section) {
    setAdded((all) => [...all, { ...item, isLimited: false, hasUnpublishedChanges: false }]);
    append(item.id, key);
  }
  function addSection() {
    const key = Math.max(...sections.map((section) => section.key)) + 1;
    const more: Section[] = [...sections, { key, title: '', items: [] }];
    change({ sections: more });
  }

  const adder = (section: Section, name: string) =>
    isCourse ? (
      <AddLesson
        courseId={card.id}
        sectionName={name}
        onAdd={(lesson, wantsToWrite) => {
          add(lesson, section);
          if (wantsToWrite) write(lesson);
        }}
      />
    ) : (
      <SearchPicker
        name={listCards.name}
        label={t(`outlines.editor.${cardType === 'journey' ? 'addTo' : 'addItem'}`, {
          section: name,
        })}
        placeholder={t('outlines.editor.searchLibrary')}
        search={searchCards}
        detail={typeAndDuration}
        chosenIds={[card.id, ...usedIds]}
        onPick={(item) => add(item, section)}
      />
    );

  return (
    <Stack gap="lg">
      <Panel
        title={t('outlines.outline')}
        description={t(`outlines.editor.${isCourse ? 'lessonsText' : 'itemsText'}`)}
      >
        <Loaded query={query}>
          {({ items }) => (
            <>
              <SortableOutline
                {...{ cardType, sections, isWeekly, adder, errorAt }}
                cards={[...items, ...added]}
                onChange={(changed) => change({ sections: changed })}
              />
              {errorAt('outline') && <Input.Error>{errorAt('outline')}</Input.Error>}
              {cardType !== 'pathways' && sections.length < limits.outlineSections && (
                <Button
                  variant="default"
                  mt="xs"
                  leftSection={<IconPlus size={16} aria-hidden />}
                  onClick={addSection}
                >
                  {t(isWeekly ? 'outlines.editor.addWeek' : 'outlines.editor.addSection')}
                </Button>
              )}
              {isCourse && (
                <SpareLessons
                  courseId={card.id}
                  lessons={items.filter(
                    ({ id, status }) => status !== 'deleted' && !usedIds.includes(id),
                  )}
                  onPutBack={({ id }) => append(id, sections.at(-1)?.key)}
                />
              )}
            </>
          )}
        </Loaded>
      </Panel>
      <Divider color="var(--divider)" />
      <Panel title={t('outlines.editor.rules')}>
        <OutlineRules cardType={cardType} outline={outline} errorAt={errorAt} onChange={change} />
      </Panel>
      <Divider color="var(--divider)" />
      <BodyEditor {...props} label={t('outlines.editor.introduction')} />
      {/* Rendered with the changed outline, so that leaving saves it first. */}
      {toWrite && <Navigate to={paths.editCard(toWrite)} />}
    </Stack>
  );
}
