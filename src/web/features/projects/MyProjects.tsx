import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { createProject, listAllProjects } from '#contract/projects.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';
import { Page } from '#web/ui/Page.tsx';

/** The frame of the lists of joined, owned and all projects. */
export function MyProjects({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const tabs = [
    { to: paths.myProjects, label: t('projects.tabs.joined') },
    { to: paths.ownedProjects, label: t('projects.tabs.owned') },
    ...(canUse(listAllProjects) ? [{ to: paths.allProjects, label: t('projects.tabs.all') }] : []),
  ];
  return (
    <Page
      title={t('projects.mine')}
      back={{ to: paths.projects, label: t('projects.find') }}
      actions={
        canUse(createProject) && (
          <Button
            component={Link}
            to={paths.newProject}
            leftSection={<IconPlus size={16} aria-hidden />}
          >
            {t('projects.post')}
          </Button>
        )
      }
    >
      <LinkTabs label={t('projects.mine')} tabs={tabs} />
      {children}
    </Page>
  );
}
