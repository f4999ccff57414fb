import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listPlans, listSharedPlans, planners } from '#contract/plans.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { Section } from '#web/ui/Page.tsx';
import { PlanGrid } from './parts.tsx';

/** The reader's plans that are under way, or nothing. */
export function RunningPlans() {
  const { t } = useTranslation();
  const { data } = useQuery({ ...queryOf(listPlans, {}), enabled: useCanUse()(planners) });
  const plans = data?.items.filter(({ status }) => status === 'IN_PROGRESS') ?? [];
  return (
    plans.length > 0 && (
      <Section title={t('plans.own')} more={{ to: paths.plans, label: t('plans.all') }}>
        <PlanGrid plans={plans.slice(0, 3)} />
      </Section>
    )
  );
}

/** The plans that one person shares with the reader. */
export function usePlansOf(personId: number) {
  const enabled = useCanUse()(planners);
  return useQuery({ ...queryOf(listSharedPlans, { personId }), enabled }).data?.items ?? [];
}
