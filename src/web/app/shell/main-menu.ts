import {
  IconBooks,
  IconBriefcase,
  IconBroadcast,
  IconChartBar,
  IconChecks,
  IconCompass,
  IconExternalLink,
  IconHome,
  IconLink,
  IconMessages,
  IconPuzzle,
  IconSchool,
  IconSettings,
  IconSparkles,
  IconTable,
  IconTrophy,
  IconUserSearch,
  IconUsersGroup,
  type Icon,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { MenuKey } from '#contract/appearance.ts';
import { paths } from '#rules/paths.ts';
import { datasetAccess } from '#rules/reports.ts';
import { useWaiting } from '#web/entities/approval/use-waiting.ts';
import { useWaitingRatings } from '#web/entities/skill/use-waiting-ratings.ts';
import { useMenuExtensions } from '#web/features/extensions/use-menu-extensions.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';
import { guardOf } from '../pages.ts';
import { useAdminMenu, type MenuEntry } from './admin-menu.ts';

const builtIn: Record<MenuKey, { to: string; icon: Icon; within: RegExp }> = {
  home: { to: '/', icon: IconHome, within: /^\/(feed\/(?!curate|submission)|$)/ },
  discover: { to: paths.discover, icon: IconCompass, within: /^\/(discover|library)/ },
  channels: {
    to: paths.channels(),
    icon: IconBroadcast,
    within: /^\/(channel|feed\/(curate|submission))/,
  },
  myLearning: { to: paths.myLearning, icon: IconSchool, within: /^\/learning/ },
  library: {
    to: paths.library,
    icon: IconBooks,
    within: /^\/(content|insights|video_streams|pathways|journeys?|(one|curriculum)-player)\b/,
  },
  groups: { to: paths.groups, icon: IconMessages, within: /^\/(org-groups|teams)/ },
  mySkills: {
    to: paths.mySkills,
    icon: IconSparkles,
    within: /^\/(me\/skills|update-skills|skills-(?!assessment)|topic)/,
  },
  skillAssessment: { to: paths.assessment, icon: IconChartBar, within: /^\/skills-assessment/ },
  leaderboard: { to: paths.leaderboard, icon: IconTrophy, within: /^\/leaderboard/ },
  roles: { to: paths.career, icon: IconBriefcase, within: /^\/career/ },
  sourcing: { to: paths.sourcing, icon: IconUserSearch, within: /^\/sourcing/ },
  team: { to: paths.dashboard, icon: IconUsersGroup, within: /^\/manager-dashboard/ },
  reports: { to: paths.reports, icon: IconTable, within: /^\/reports/ },
  approvals: { to: paths.approvals, icon: IconChecks, within: /^\/approvals/ },
};

/** The menu as the organisation has arranged it, without what the person cannot open. */
export function useMainMenu(): MenuEntry[] {
  const { t } = useTranslation();
  const { navigation, user } = useSignedIn();
  const canUse = useCanUse();
  const administration = useAdminMenu()[0]?.entries[0];

  const { count, isApprover } = useWaiting();
  const isReporter =
    user.isGroupLeader ||
    Object.values(datasetAccess).some((access) => canUse({ access, feature: 'core' }));

  const counts: Partial<Record<MenuKey, number>> = { skillAssessment: useWaitingRatings() };

  const arranged = navigation.items.flatMap(({ key, label, url }): MenuEntry[] => {
    if (key === 'link')
      return user.proxyType
        ? []
        : [{ to: url, label, icon: url.startsWith('/') ? IconLink : IconExternalLink }];
    const entry = { ...builtIn[key], label: label || t(`nav.${key}`), count: counts[key] };
    if (key === 'reports' && !isReporter) return [];
    if (key !== 'approvals') return canUse(guardOf(entry.to)) ? [entry] : [];
    return isApprover ? [{ ...entry, count }] : [];
  });
  // A link to an extension's page takes the place of its own entry, which is how it is moved or renamed.
  const extensions = useMenuExtensions()
    .filter(({ to }) => !arranged.some((entry) => entry.to === to))
    .map((entry) => ({ ...entry, icon: IconPuzzle, within: new RegExp(`^${entry.to}/?$`) }));
  const entries = [...arranged, ...extensions];
  if (!administration) return entries;
  return [
    ...entries,
    {
      to: administration.to,
      label: t('nav.administration'),
      icon: IconSettings,
      needsPageLoad: true,
    },
  ];
}
