import { useTranslation } from 'react-i18next';
import { getTeamSummary } from '#contract/dashboard.ts';
import { getSkillMatrix } from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import { useWaiting } from '#web/entities/approval/use-waiting.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';

export function TeamTabs() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { count } = useWaiting();
  const tabs = [
    { to: paths.dashboard, label: t('dashboard.tabs.overview') },
    { to: paths.teamDue, label: t('dashboard.tabs.due') },
    { to: paths.teamApprovals, label: t('nav.approvals'), count },
    { to: paths.teamCertificates, label: t('nav.certificates') },
    { to: paths.team, label: t('dashboard.tabs.assignments') },
    { to: paths.teamTranscripts, label: t('records.transcripts') },
    { to: paths.teamCompliance, label: t('compliance.title') },
    ...(canUse(getSkillMatrix) ? [{ to: paths.teamSkills, label: t('rating.matrix.tab') }] : []),
  ];
  return canUse(getTeamSummary) && <LinkTabs label={t('nav.team')} tabs={tabs} scrolls />;
}
