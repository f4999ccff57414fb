import { Card, NumberInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { carriesCredit, mostCreditMinutes } from '#rules/credits.ts';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { useHasFeature } from '#web/lib/session.ts';
import { Section } from '#web/ui/Page.tsx';

export function CreditPanel({ fields, set, errorAt }: PartEditorProps) {
  const { t } = useTranslation();
  const isActive = useHasFeature()('learningCredits');
  // A figure that was set while credits were on still goes into transcripts, so it stays in view.
  if (!carriesCredit(fields.cardType) || (!isActive && fields.creditMinutes === null)) return null;
  return (
    <Card>
      <Section title={t('records.creditPanel.title')} description={t('records.creditPanel.text')}>
        <NumberInput
          label={t('records.creditMinutes')}
          description={t('records.creditPanel.minutesText')}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          max={mostCreditMinutes}
          styles={{ wrapper: { maxWidth: 140 } }}
          value={fields.creditMinutes ?? ''}
          error={errorAt('creditMinutes')}
          onChange={(minutes) => set({ creditMinutes: minutes === '' ? null : Number(minutes) })}
        />
      </Section>
    </Card>
  );
}
