import {
  IconAdjustments,
  IconApi,
  IconAward,
  IconBan,
  IconBuildingCommunity,
  IconBulb,
  IconCalendarRepeat,
  IconChartHistogram,
  IconClipboardList,
  IconCloudShare,
  IconCoins,
  IconCompass,
  IconCreditCard,
  IconDatabaseExport,
  IconDoorEnter,
  IconFileCertificate,
  IconFlag,
  IconHeartHandshake,
  IconHistory,
  IconHome,
  IconKey,
  IconLanguage,
  IconLayoutDashboard,
  IconLibraryPhoto,
  IconLock,
  IconMail,
  IconMailCog,
  IconMenu2,
  IconPalette,
  IconPuzzle,
  IconRefreshAlert,
  IconRefresh,
  IconReportAnalytics,
  IconShieldCheck,
  IconSitemap,
  IconUsers,
  IconUserShield,
  IconWebhook,
  IconZoomQuestion,
  type Icon,
} from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { guardOf } from '../pages.ts';

export interface MenuEntry {
  to: string;
  label: string;
  icon: Icon;
  /** Matches the pages on which the entry is marked. Otherwise it is its own page and those under it. */
  within?: RegExp;
  needsPageLoad?: boolean;
  /** How many things wait there. */
  count?: number;
}

export const isAdminPath = (path: string) =>
  /^\/(admin|configure|manage-block-users|analytics(?!\/(assignment|insights)))([/?#]|$)/.test(
    path,
  );

const sections = {
  manage: [
    ['overview', paths.admin, IconLayoutDashboard],
    ['analytics', paths.analytics(), IconChartHistogram],
    ['people', paths.people, IconUsers],
    ['taxonomy', paths.taxonomy, IconSitemap],
    ['courseSources', paths.courseSources, IconCloudShare],
    ['assignments', paths.allAssignments, IconClipboardList],
    ['compliance', paths.compliance, IconReportAnalytics],
    ['records', paths.records, IconFileCertificate],
    ['certificates', paths.allCertificates, IconAward],
    ['mentorship', paths.mentorshipAdmin, IconHeartHandshake],
    ['billing', paths.billing, IconCreditCard],
    ['coinsAdmin', paths.coinsAdmin, IconCoins],
    ['untaughtSkills', paths.untaughtSkills, IconBulb],
    ['missedSearches', paths.missedSearches, IconZoomQuestion],
    ['mediaHub', paths.mediaHub, IconLibraryPhoto],
  ],
  access: [
    ['accessRoles', paths.accessRoles, IconShieldCheck],
    ['blockedPeople', paths.blockedPeople, IconBan],
    ['signInSettings', paths.signInSettings, IconLock],
    ['providers', paths.providers, IconDoorEnter],
    ['provisioning', paths.provisioning, IconRefresh],
    ['peopleFeed', paths.peopleFeed, IconCalendarRepeat],
    ['apiTokens', paths.apiTokens, IconKey],
  ],
  experience: [
    ['branding', paths.branding, IconPalette],
    ['homePages', paths.homePages, IconHome],
    ['carousels', paths.carousels, IconCompass],
    ['menuEditor', paths.menuEditor, IconMenu2],
    ['extensions', paths.extensions, IconPuzzle],
    ['onboarding', paths.onboardingSettings, IconFlag],
    ['languages', paths.languages, IconLanguage],
  ],
  system: [
    ['settings', paths.settings, IconAdjustments],
    ['mail', paths.mailSettings, IconMailCog],
    ['outbox', paths.outbox, IconMail],
    ['failedJobs', paths.failedJobs, IconRefreshAlert],
    ['webhooks', paths.webhooks, IconWebhook],
    ['recordStore', paths.recordStore, IconDatabaseExport],
    ['apiDocs', paths.adminApiDocs, IconApi],
    ['organisations', paths.organisations, IconBuildingCommunity],
    ['privacy', paths.privacy, IconUserShield],
    ['auditLog', paths.auditLog, IconHistory],
  ],
} as const;

const markedWithin = { [paths.admin]: /^\/admin$/, [paths.analytics()]: /^\/analytics\// };

/** The pages of `/admin` that the person can open. */
export function useAdminMenu() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  return (['manage', 'access', 'experience', 'system'] as const)
    .map((section) => ({
      label: t(`admin.sections.${section}`),
      entries: sections[section]
        .filter(([, to]) => guardOf(to) && canUse(guardOf(to)))
        .map(([name, to, icon]) => ({
          to,
          icon,
          label: t(`nav.${name}`),
          text: t(`admin.about.${name}`),
          keywords: t(`admin.keywords.${name}`, { defaultValue: '' }),
          within: markedWithin[to],
        })),
    }))
    .filter(({ entries }) => entries.length > 0);
}
