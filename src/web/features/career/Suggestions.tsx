import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { findProjects, findVacancies } from '#contract/career.ts';
import { tabOf } from '#rules/career-search.ts';
import type { OpportunityKind } from '#rules/opportunities.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { OpportunityGrid } from './tiles.tsx';

/** The best three that have a place left and that the reader has not applied to. Nothing, if none matches at all. */
export function Suggestions({ kind }: { kind: OpportunityKind }) {
  const { t } = useTranslation();
  const endpoint = kind === 'project' ? findProjects : findVacancies;
  const items = (useQuery(queryOf(endpoint, { capacity: 'open', pageSize: 12 })).data?.items ?? [])
    .filter(({ match, applicationState }) => match?.exactScore && !applicationState)
    .slice(0, 3);
  return (
    items.length > 0 && (
      <Section
        title={t(`career.suggested.${kind}`)}
        more={{ to: tabOf[kind], label: t(`career.all.${kind}`) }}
      >
        <OpportunityGrid items={items} />
      </Section>
    )
  );
}
