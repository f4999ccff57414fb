import { useTranslation } from 'react-i18next';
import type { SourcedPerson } from '#contract/sourcing.ts';
import { Facts } from '#web/ui/Facts.tsx';

export function PersonFacts({ person }: { person: SourcedPerson }) {
  const { t } = useTranslation();
  const facts = ['jobTitle', 'jobRole', 'unit', 'location'] as const;
  return <Facts facts={facts.map((fact) => [t(`sourcing.facts.${fact}`), person[fact]])} />;
}
