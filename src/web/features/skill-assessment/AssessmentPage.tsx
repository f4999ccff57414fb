import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listSentRatings } from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import { useWaitingRatings } from '#web/entities/skill/use-waiting-ratings.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';
import { reviewsGuard } from './pages.ts';

const places = [
  ['overview', paths.assessment],
  ['personal', paths.selfAssessment],
  ['peers', paths.peerRatings],
  ['reviews', paths.skillReviews, reviewsGuard],
  ['receivedRequests', paths.receivedRequests],
  ['sentRequests', paths.sentRequests],
  ['receivedRatings', paths.receivedRatings],
  ['sentRatings', paths.sentRatings, listSentRatings],
] as const;

interface Props {
  tab: (typeof places)[number][0];
  actions?: ReactNode;
  children: ReactNode;
}

/** A page of the section, under its tabs. */
export function AssessmentPage({ tab, actions, children }: Props) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const waiting = useWaitingRatings();
  const tabs = places
    .filter(([, , guard]) => canUse(guard))
    .map(([name, to]) => ({
      to,
      label: t(`rating.tabs.${name}`),
      count: name === 'receivedRequests' ? waiting : null,
    }));
  return (
    <Page
      title={t('nav.skillAssessment')}
      tabTitle={tab === 'overview' ? undefined : t(`rating.tabs.${tab}`)}
      description={t('rating.text')}
      actions={actions}
    >
      <LinkTabs label={t('nav.skillAssessment')} tabs={tabs} scrolls />
      {children}
    </Page>
  );
}
