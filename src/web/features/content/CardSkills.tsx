import { Card } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { CardSummary } from '#contract/content.ts';
import { SkillAtLevel } from '#web/entities/skill/SkillAtLevel.tsx';
import { Section } from '#web/ui/Page.tsx';
import { TagConfirmation } from './TagConfirmation.tsx';

export function CardSkills({ card: { id, skills } }: { card: CardSummary }) {
  const { t } = useTranslation();
  if (skills.length === 0) return null;
  return (
    <Card padding="md">
      <Section title={t('content.skillsTaught')}>
        {skills.map((skill) => (
          <SkillAtLevel key={skill.id} skill={skill} />
        ))}
        <TagConfirmation cardId={id} />
      </Section>
    </Card>
  );
}
