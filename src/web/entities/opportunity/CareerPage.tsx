import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { planners } from '#contract/plans.ts';
import { tabOf } from '#rules/career-search.ts';
import { careerAccess, careerTypes } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';

interface Props {
  description: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of `/career` and its tabs. */
export function CareerPage({ children, ...page }: Props) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { pathname } = useLocation();
  const tabs = careerTypes
    .filter((type) => canUse(careerAccess[type]))
    .map((type) => ({ to: tabOf[type], label: t(`career.types.${type}`) }));
  if (canUse(planners)) tabs.push({ to: paths.plans, label: t('plans.tab') });
  return (
    <Page title={tabs.find(({ to }) => to === pathname)?.label ?? t('nav.roles')} {...page}>
      <LinkTabs
        label={t('nav.roles')}
        tabs={[{ to: paths.career, label: t('career.forYou') }, ...tabs]}
        scrolls
      />
      {children}
    </Page>
  );
}
