import {
  IconAdjustments,
  IconBell,
  IconBriefcase,
  IconCoins,
  IconHeartHandshake,
  IconTicket,
  IconRoute,
  IconHierarchy,
  IconListDetails,
  IconLock,
  IconMapPin,
  IconMessageReport,
  IconPlug,
  IconPlus,
  IconSend,
  IconUpload,
  IconUser,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { listSettings } from '#contract/org.ts';
import { tabOf } from '#rules/career-search.ts';
import { careerTypes } from '#rules/opportunities.ts';
import { paths } from '#rules/paths.ts';
import { pageOfSetting } from '#web/features/settings/pages.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { guardOf } from '../pages.ts';
import { useAdminMenu, type MenuEntry } from './admin-menu.ts';
import { useMainMenu } from './main-menu.ts';

type Destination = MenuEntry & { text?: string; keywords?: string };

/** The pages, common actions and settings that the person can open and that have all these words. Settings show only when asked for. */
export function useDestinations(search: string): Destination[] {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const words = search.toLocaleLowerCase().split(/\s+/).filter(Boolean);
  const settings =
    useQuery({ ...queryOf(listSettings, {}), enabled: canUse(listSettings) }).data?.items ?? [];

  const others = [
    { to: paths.newCard, label: t('content.create'), icon: IconPlus },
    { to: paths.newGroup, label: t('groups.create'), icon: IconPlus },
    ...careerTypes.map((type) => ({
      to: tabOf[type],
      label: t(`career.types.${type}`),
      icon: IconBriefcase,
    })),
    { to: paths.careerPreferences, label: t('preferences.title'), icon: IconBriefcase },
    { to: paths.moderation, label: t('nav.moderation'), icon: IconMessageReport },
    { to: paths.plans, label: t('plans.own'), icon: IconRoute },
    { to: paths.myMentorships, label: t('mentorship.mine'), icon: IconHeartHandshake },
    { to: paths.mentorProfile, label: t('mentorProfile.title'), icon: IconHeartHandshake },
    { to: paths.notifications, label: t('notifications.title'), icon: IconBell },
    { to: paths.notificationSettings, label: t('notifications.preferencesTitle'), icon: IconBell },
    { to: paths.me, label: t('nav.myProfile'), icon: IconUser },
    { to: paths.wallet, label: t('wallet.title'), icon: IconCoins },
    { to: paths.mySubscription, label: t('billing.mySubscription'), icon: IconTicket },
    { to: paths.account, label: t('nav.account'), icon: IconUser },
    { to: paths.security, label: t('account.securityTitle'), icon: IconLock },
    { to: paths.integrations, label: t('nav.integrations'), icon: IconPlug },
    { to: paths.peopleImports, label: t('imports.title'), icon: IconUpload },
    { to: paths.invitations, label: t('invitations.invite'), icon: IconSend },
    { to: paths.units, label: t('units.title'), icon: IconHierarchy },
    { to: paths.locations, label: t('locations.title'), icon: IconMapPin },
    { to: paths.jobTitles, label: t('jobTitles.title'), icon: IconBriefcase },
    { to: paths.customFields, label: t('customFields.title'), icon: IconListDetails },
  ].filter(({ to }) => canUse(guardOf(to)));

  const all: Destination[] = [
    ...useMainMenu().filter(({ to, needsPageLoad }) => to.startsWith('/') && !needsPageLoad),
    ...others,
    ...useAdminMenu().flatMap(({ entries }) => entries),
    ...(words.length > 0 ? settings : []).map(({ key, group }) => ({
      to: `${pageOfSetting(group)}#${key}`,
      label: t(`settings.${key}.label`, { defaultValue: key }),
      text: t(`settings.${key}.text`, { defaultValue: '' }),
      keywords: t(`settings.${key}.keywords`, { defaultValue: '' }),
      icon: IconAdjustments,
    })),
  ];
  const has = (text: string) => words.every((word) => text.toLocaleLowerCase().includes(word));
  return all
    .filter(({ label, text = '', keywords = '' }) => has(`${label} ${text} ${keywords}`))
    .toSorted((a, b) => Number(has(b.label)) - Number(has(a.label)));
}
