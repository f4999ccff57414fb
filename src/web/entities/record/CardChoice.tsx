import { Button, Card, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listRecordableCards } from '#contract/records.ts';
import { call } from '#web/lib/api.ts';
import { SearchPicker, type Pickable } from '#web/ui/SearchPicker.tsx';

interface Props {
  value: Pickable<number> | null;
  error?: ReactNode;
  onChange: (card: Pickable<number> | null) => void;
}

/** Picks the card of which a completion is to be recorded. */
export function CardChoice({ value, error, onChange }: Props) {
  const { t } = useTranslation();
  if (value)
    return (
      <Card padding="sm">
        <Group justify="space-between" wrap="nowrap">
          <Text size="sm" fw={600} dir="auto">
            {value.name}
          </Text>
          <Button variant="subtle" size="compact-sm" flex="none" onClick={() => onChange(null)}>
            {t('records.chooseAnother')}
          </Button>
        </Group>
      </Card>
    );
  return (
    <SearchPicker
      name="recordable cards"
      label={t('assignments.content')}
      placeholder={t('records.searchCards')}
      error={error}
      chosenIds={[]}
      search={(q: string) => call(listRecordableCards, { q })}
      detail={({ state, cardType, author }) =>
        t(`records.cardStates.${state}`, { type: t(`content.types.${cardType}`), author })
      }
      onPick={onChange}
    />
  );
}
