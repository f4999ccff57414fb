import { Group, Input, SegmentedControl, Text, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { When } from '#contract/compliance.ts';
import { readings } from '#rules/compliance.ts';

interface Props {
  filters: When;
  today: string | undefined;
  onChange: (changes: Record<string, string | null>) => void;
}

export function DayChoice({ filters: { day, reading }, today, onChange }: Props) {
  const { t } = useTranslation();
  // A date that is being typed passes through many others, each of which would be a report.
  const [typed, setTyped] = useState<string>();
  const report = useDebouncedCallback((value: string) => {
    if (value >= '1900') onChange({ day: value === today ? null : value });
  }, 400);

  return (
    <Group align="flex-end" gap="sm">
      <TextInput
        type="date"
        label={t('compliance.day')}
        flex={{ base: '1 1 100%', xs: 'none' }}
        max={today}
        value={typed ?? day ?? today ?? ''}
        onChange={({ currentTarget: { value } }) => {
          setTyped(value);
          report(value);
        }}
        onBlur={() => {
          report.flush();
          setTyped(undefined);
        }}
      />
      <Input.Wrapper
        label={t('compliance.reading')}
        labelElement="div"
        flex={{ base: '1 1 100%', xs: 'none' }}
      >
        <SegmentedControl
          aria-label={t('compliance.reading')}
          fullWidth
          value={reading}
          data={readings.map((value) => ({ value, label: t(`complianceWords.readings.${value}`) }))}
          onChange={(value) => onChange({ reading: value })}
        />
      </Input.Wrapper>
      <Text size="xs" c="dimmed" flex="1 1 18rem" maw={440}>
        {t(`complianceWords.readingTexts.${reading}`)}
      </Text>
    </Group>
  );
}
