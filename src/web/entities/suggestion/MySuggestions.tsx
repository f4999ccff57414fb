import { Button, Card, Group, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { dismissSuggestions, listMySuggestions, type OwnSuggestion } from '#contract/detection.ts';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { DismissedDialog } from './DismissedDialog.tsx';
import { SuggestionRow } from './SuggestionRow.tsx';
import { TextSources } from './TextSources.tsx';

const shownAtOnce = 8;

/** A whole section: ways to get suggestions, and those that wait for an answer. */
export function MySuggestions() {
  const { t } = useTranslation();
  const isAllowed = useCanUse()(listMySuggestions);
  const query = useQuery({ ...queryOf(listMySuggestions, {}), enabled: isAllowed });
  if (!isAllowed) return null;

  return (
    <Section title={t('suggestions.title')} description={t('suggestions.text')}>
      <TextSources />
      <Loaded query={query}>{(waiting) => <Waiting {...waiting} />}</Loaded>
    </Section>
  );
}

function Waiting({ items, dismissedCount }: { items: OwnSuggestion[]; dismissedCount: number }) {
  const { t } = useTranslation();
  const [shown, setShown] = useState(shownAtOnce);
  const [dialog, setDialog] = useState<'dismissed' | 'dismissAll'>();
  const close = () => setDialog(undefined);
  const dismissAll = useAction(dismissSuggestions, close);
  const region = useRef<HTMLDivElement>(null);

  /** The row that had the focus has gone, so the one in its place takes it. */
  const focusRow = (place: number) =>
    requestAnimationFrame(() => {
      const rows = [...(region.current?.querySelectorAll('li') ?? [])];
      const row = rows[place] ?? rows.at(-1);
      (row?.querySelector('button') ?? region.current)?.focus({ preventScroll: true });
    });

  return (
    <Stack gap="sm" ref={region} tabIndex={-1} style={{ outline: 'none' }}>
      {items.length > 0 && (
        <Card padding={0}>
          <Stack component="ul" gap={0} m={0} p={0} aria-label={t('suggestions.title')}>
            {items.slice(0, shown).map((suggestion, place) => (
              <SuggestionRow
                key={suggestion.skill.id}
                suggestion={suggestion}
                onAnswered={() => focusRow(place)}
              />
            ))}
          </Stack>
        </Card>
      )}
      <Group gap="xs">
        {items.length > shown && (
          <Button variant="default" size="xs" onClick={() => setShown(items.length)}>
            {t('suggestions.showAll', { count: items.length })}
          </Button>
        )}
        {items.length > 1 && (
          <Button variant="subtle" size="xs" onClick={() => setDialog('dismissAll')}>
            {t('suggestions.dismissAll')}
          </Button>
        )}
        {dismissedCount > 0 && (
          <Button variant="subtle" size="xs" onClick={() => setDialog('dismissed')}>
            {t('suggestions.showDismissed', { count: dismissedCount })}
          </Button>
        )}
      </Group>
      <TaxonomyCredit sources={items.map(({ skill }) => skill.source)} />
      {dialog === 'dismissed' && <DismissedDialog onClose={close} />}
      {dialog === 'dismissAll' && (
        <ConfirmDialog
          isHarmless
          title={t('suggestions.dismissAllTitle', { count: items.length })}
          text={t('suggestions.dismissedText')}
          confirmLabel={t('suggestions.dismissAll')}
          isPending={dismissAll.isPending}
          onConfirm={() => dismissAll.mutate({ skillIds: items.map(({ skill }) => skill.id) })}
          onClose={close}
        />
      )}
    </Stack>
  );
}
