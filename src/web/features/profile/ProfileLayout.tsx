import { Alert, Anchor, Stack } from '@mantine/core';
import { IconEye, IconEyeOff } from '@tabler/icons-react';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { paths } from '#rules/paths.ts';
import { profileContentFilters, profileSections, type ProfileSection } from '#rules/profiles.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Empty } from '#web/ui/states.tsx';
import { About } from './About.tsx';
import { ProfileHeader } from './ProfileHeader.tsx';
import { Content, type SectionProps } from './sections.tsx';
import { passportSections, sectionOf, type View } from './view.ts';
import classes from './profile.module.css';

interface Props {
  view: View;
  /** The address after the profile's own, such as `overview/groups`. */
  page: string;
  Part: ComponentType<SectionProps>;
  /** More tabs, for the owner. */
  ownTabs?: { page: string; label: string; content: ReactNode }[];
}

const sectionAt = (page: string) =>
  profileSections.find((key) => page === `overview/${key}`) ??
  (['skills', 'content', 'activity'] as const).find((key) => page === key);
const filterAt = (page: string) => profileContentFilters.find((key) => page === `content/${key}`);

export const isProfilePage = (page: string) =>
  ['overview', 'skills-passport'].includes(page) || Boolean(sectionAt(page) ?? filterAt(page));

export function ProfileLayout({ view, page, Part, ownTabs = [] }: Props) {
  const { t } = useTranslation();
  // Waited for here, or the page would be drawn and then vanish while its skills load their levels.
  useLevels();
  const has = (key: ProfileSection) => sectionOf(view, key) !== undefined;
  const tabs = [
    { page: 'overview', label: t('profilePage.overview') },
    has('skills') && { page: 'skills', label: t('profilePage.sections.skills.title') },
    passportSections.some(has) && { page: 'skills-passport', label: t('passport.tabs.passport') },
    has('content') && { page: 'content', label: t('profilePage.sections.content.title') },
    has('activity') && { page: 'activity', label: t('profilePage.sections.activity.title') },
    ...ownTabs,
  ].filter((tab) => tab !== false);
  const current = [page, sectionAt(page), page.split('/')[0]].find((name) =>
    tabs.some((tab) => tab.page === name),
  );

  return (
    <Stack gap="lg" maw={1160} mx="auto">
      {view.address.view === 'colleague' && (
        <Alert icon={<IconEye aria-hidden />} role="note">
          {t('profilePage.previewing')}{' '}
          <Anchor component={Link} to={paths.me} inherit underline="always">
            {t('profilePage.stopPreview')}
          </Anchor>
        </Alert>
      )}
      <ProfileHeader view={view} />
      <LinkTabs
        label={t('nav.profile')}
        tabs={tabs.map((tab) => ({ to: view.pathTo(tab.page), label: tab.label }))}
        current={view.pathTo(current ?? 'overview')}
        scrolls
      />
      {ownTabs.find((tab) => tab.page === page)?.content ?? (
        <Body key={page} view={view} page={page} Part={Part} />
      )}
    </Stack>
  );
}

function Body({ view, page, Part }: Props) {
  const { t } = useTranslation();
  const hidden = <Empty icon={IconEyeOff} title={t('problems.profileSectionHidden')} />;
  const briefly = (keys: readonly ProfileSection[]) => (
    <Stack gap="xl">
      {keys.map((key) => (
        <Part key={key} view={view} section={key} isBrief />
      ))}
    </Stack>
  );
  const open = view.profile.sections.map(({ key }) => key);

  if (page === 'overview')
    return (
      <div className={classes.columns}>
        <About view={view} />
        {briefly(open)}
      </div>
    );
  if (page === 'skills-passport') {
    const keys = (['skills', ...passportSections] as const).filter((key) => open.includes(key));
    return keys.length > 0 ? briefly(keys) : hidden;
  }

  const section = sectionAt(page) ?? 'content';
  if (!open.includes(section)) return hidden;
  if (section !== 'content') return <Part view={view} section={section} />;
  const filter = filterAt(page) ?? 'all';
  return (
    <>
      <LinkTabs
        label={t('profilePage.sections.content.title')}
        tabs={profileContentFilters.map((key) => ({
          to: view.pathTo(`content/${key}`),
          label: t(`profilePage.contentFilters.${key}`),
        }))}
        current={view.pathTo(`content/${filter}`)}
      />
      <Content view={view} section="content" filter={filter} />
    </>
  );
}
