import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { listMyAssignments } from '#contract/assignments.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { AssignmentRows } from './AssignmentRows.tsx';

/** The few that are due soonest. */
export function UpNext() {
  const query = useQuery(queryOf(listMyAssignments, { pageSize: 4 }));
  if (query.data?.total === 0) return null;
  return (
    <Section
      title={t('assignments.upNext')}
      more={{ to: paths.myLearning, label: t('assignments.allMyLearning') }}
    >
      <Loaded query={query}>{({ items }) => <AssignmentRows items={items} />}</Loaded>
    </Section>
  );
}
