import { Button } from '@mantine/core';
import { IconPuzzle } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listMyApplications } from '#contract/applications.ts';
import { applicationStates } from '#rules/applications.ts';
import { paths } from '#rules/paths.ts';
import { OwnApplications } from '#web/entities/application/OwnApplications.tsx';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { MyProjects } from './MyProjects.tsx';

export default function JoinedProjectsPage() {
  const { t } = useTranslation();
  const list = useList(listMyApplications, { kind: 'project' });
  const options = [
    ['', t('applications.anyStatus')] as const,
    ...applicationStates.map((state) => [state, t(`applications.states.${state}`)] as const),
  ];
  return (
    <MyProjects>
      <List
        list={list}
        search={t('projects.search')}
        choices={[{ name: 'status', label: t('applications.status'), options }]}
        empty={{
          icon: IconPuzzle,
          title: t('projects.noneJoined'),
          text: t('projects.noneJoinedText'),
          action: (
            <Button component={Link} to={paths.projects} variant="default">
              {t('projects.find')}
            </Button>
          ),
        }}
      >
        {(items) => <OwnApplications applications={items} />}
      </List>
    </MyProjects>
  );
}
