import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listTeamAssignments } from '#contract/assignments.ts';
import { paths } from '#rules/paths.ts';
import { AssignButton } from '#web/entities/assignment/AssignButton.tsx';
import { depthChoice } from '#web/entities/team/parts.tsx';
import { TeamPage } from '#web/entities/team/TeamPage.tsx';
import { useList } from '#web/lib/use-list.ts';
import { Assignees } from './Assignees.tsx';

export default function TeamAssignmentsPage() {
  const { t } = useTranslation();
  return (
    <TeamPage
      name={t('dashboard.tabs.assignments')}
      actions={
        <>
          <Button component={Link} to={paths.givenAssignments()} variant="default">
            {t('assigning.yours')}
          </Button>
          <AssignButton />
        </>
      }
    >
      <Assignees
        list={useList(listTeamAssignments, { people: 'all' })}
        choices={[depthChoice()]}
        empty={{ title: t('assignments.teamEmpty'), text: t('assignments.teamEmptyText') }}
      />
    </TeamPage>
  );
}
