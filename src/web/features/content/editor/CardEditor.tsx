import { Alert, Card, Flex, Stack, TextInput } from '@mantine/core';
import { Suspense, useEffect, useState, type ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { CardDraft } from '#contract/authoring.ts';
import { paths } from '#rules/paths.ts';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { Page } from '#web/ui/Page.tsx';
import { Loading } from '#web/ui/states.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { AudiencePanel } from './AudiencePanel.tsx';
import { DetailsPanel } from './DetailsPanel.tsx';
import { PublishBar } from './PublishBar.tsx';
import { useDraft } from './use-draft.ts';
import { Versions } from './Versions.tsx';

interface Props {
  initial: CardDraft;
  PartEditor: ComponentType<PartEditorProps>;
  termsPanels: Record<string, ComponentType<PartEditorProps>>;
}

/** What every type of card has, around the editor of its own part. */
export function CardEditor({ initial, PartEditor, termsPanels }: Props) {
  const { t } = useTranslation();
  const draft = useDraft(initial);
  const { card, fields, set, errorAt } = draft;
  const [names, setNames] = useState(initial.names);
  // Editors keep some state of their own, which an earlier version must replace.
  const [restorations, setRestorations] = useState(0);
  const { tab } = useParams();
  useEffect(() => {
    if (tab && tab !== 'content') document.getElementById(tab)?.scrollIntoView();
  }, [tab]);

  function restore(earlier: CardDraft) {
    set(earlier.fields);
    setNames(earlier.names);
    setRestorations(restorations + 1);
  }

  return (
    <Page
      title={t(`content.editType.${card.cardType}`)}
      back={
        card.course
          ? { to: paths.editCard(card.course), label: card.course.title }
          : { to: paths.card(card), label: card.title }
      }
    >
      <UnsavedChanges isDirty={draft.isDirty} save={draft.save} />
      {card.status === 'error' && <Alert color="red">{t('content.statusTexts.error')}</Alert>}
      <Flex key={restorations} gap="lg" direction={{ base: 'column', lg: 'row' }}>
        <Stack flex={1} miw={0}>
          <Suspense fallback={<Loading />}>
            <Card p={{ base: 'md', sm: 'lg' }} style={{ overflow: 'visible' }}>
              <Stack>
                <TextInput
                  label={t('content.title')}
                  size="md"
                  dir="auto"
                  value={fields.title}
                  error={errorAt('title')}
                  onChange={(event) => set({ title: event.currentTarget.value })}
                />
                <PartEditor card={card} fields={fields} set={set} errorAt={errorAt} />
              </Stack>
            </Card>
            {!card.course &&
              Object.entries(termsPanels).map(([name, Panel]) => (
                <Panel key={name} card={card} fields={fields} set={set} errorAt={errorAt} />
              ))}
          </Suspense>
        </Stack>
        <Stack w={{ lg: 340 }}>
          <DetailsPanel draft={draft} names={names} />
          {!card.course && <AudiencePanel draft={draft} names={names} />}
          {card.publishedAt && <Versions card={card} onRestore={restore} />}
        </Stack>
      </Flex>
      <PublishBar draft={draft} />
    </Page>
  );
}
