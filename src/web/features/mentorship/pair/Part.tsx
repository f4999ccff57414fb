import { Card } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Mentorship } from '#contract/mentorships.ts';
import { Section } from '#web/ui/Page.tsx';
import { AddRow } from '#web/ui/rows.tsx';

interface Props {
  pair: Mentorship;
  name: 'goals' | 'meetings' | 'notes';
  rows: ReactNode[];
  onAdd: () => void;
}

/** One of the lists that the two keep together. */
export function Part({ pair, name, rows, onAdd }: Props) {
  const { t } = useTranslation();
  const mayEdit = pair.actions.includes('edit');
  if (!mayEdit && rows.length === 0) return null;
  return (
    <Section title={t(`mentorship.${name}.title`)}>
      <Card padding={0} className="divided">
        {rows}
        {mayEdit && (
          <AddRow
            label={t(`mentorship.${name}.add`)}
            hint={rows.length === 0 ? t(`mentorship.${name}.none`) : undefined}
            onAdd={onAdd}
          />
        )}
      </Card>
    </Section>
  );
}
