import {
  IconAdjustments,
  IconBooks,
  IconBriefcase,
  IconClipboardList,
  IconHistory,
  IconHome,
  IconLayoutDashboard,
  IconMail,
  IconMessages,
  IconSchool,
  IconSitemap,
  IconSparkles,
  IconUsers,
  IconUsersGroup,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { guardOf } from '../pages.ts';

/** `within` matches the other pages on which the entry stays marked. */
const sections = [
  {
    name: 'main',
    entries: [
      { name: 'home', to: '/', icon: IconHome, within: /^\/$/ },
      { name: 'myLearning', to: paths.myLearning, icon: IconSchool, within: /^\/learning/ },
      { name: 'library', to: paths.library, icon: IconBooks, within: /^\/(content|insights)/ },
      { name: 'groups', to: paths.groups, icon: IconMessages, within: /^\/(org-groups|teams)/ },
      { name: 'mySkills', to: paths.mySkills, icon: IconSparkles, within: /^\/me\// },
      { name: 'roles', to: paths.roles, icon: IconBriefcase, within: /^\/career/ },
      { name: 'team', to: paths.team, icon: IconUsersGroup, within: /^\/manager-dashboard/ },
    ],
  },
  {
    name: 'administration',
    entries: [
      { name: 'overview', to: paths.admin, icon: IconLayoutDashboard, within: /^\/admin$/ },
      { name: 'people', to: paths.people, icon: IconUsers, within: /^\/admin\/people/ },
      { name: 'taxonomy', to: paths.taxonomy, icon: IconSitemap, within: /^\/admin\/taxonomy/ },
      {
        name: 'assignments',
        to: paths.allAssignments,
        icon: IconClipboardList,
        within: /^\/admin\/assignments/,
      },
      { name: 'outbox', to: paths.outbox, icon: IconMail, within: /^\/admin\/outbox/ },
      { name: 'settings', to: paths.settings, icon: IconAdjustments, within: /^\/admin\/settings/ },
      { name: 'auditLog', to: paths.auditLog, icon: IconHistory, within: /^\/admin\/audit-log/ },
    ],
  },
] as const;

/** The menu, without what the person cannot open. */
export function useMenu() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  return sections
    .map(({ name, entries }) => ({
      name,
      label: t(`nav.${name}`),
      entries: entries
        .filter(({ to }) => canUse(guardOf(to)))
        .map((entry) => ({ ...entry, label: t(`nav.${entry.name}`) })),
    }))
    .filter(({ entries }) => entries.length > 0);
}
