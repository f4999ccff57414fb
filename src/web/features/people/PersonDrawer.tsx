import { Anchor, Button, Group, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getPerson } from '#contract/people.ts';
import { paths } from '#rules/paths.ts';
import { formatDay, formatList } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { AccountPanel } from './AccountPanel.tsx';
import { fieldFact } from './fields/field-fact.ts';
import type { Person } from './person.ts';
import { PersonDialog } from './PersonDialog.tsx';
import { PersonHistory } from './PersonHistory.tsx';
import { PersonPictures } from './PersonPictures.tsx';
import { PersonRoles } from './PersonRoles.tsx';
import { BringBackDialog, DeactivateDialog } from './StatusDialogs.tsx';

const dialogs = { edit: PersonDialog, deactivate: DeactivateDialog, bringBack: BringBackDialog };

export function PersonDrawer({ id, onClose }: { id: number; onClose: () => void }) {
  const { t } = useTranslation();
  const query = useQuery(queryOf(getPerson, { id }));
  const keepsRecords = useSignedIn().user.permissions.includes('MANAGE_RECORDS');
  // A dialog keeps the version that it opened with, so that someone else's edit is noticed.
  const [task, setTask] = useState<{ name: keyof typeof dialogs; person: Person }>();

  if (task) {
    const TaskDialog = dialogs[task.name];
    return <TaskDialog person={task.person} onClose={() => setTask(undefined)} />;
  }
  return (
    <SidePanel
      title={query.data?.name ?? t(query.isError ? 'shell.notAvailable' : 'common.loading')}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(person) => {
          const statusTask = person.status === 'left' ? 'bringBack' : 'deactivate';
          return (
            <Stack gap="xl">
              <PersonFacts person={person} />
              {keepsRecords && (
                <Anchor component={Link} to={`${paths.records}/${id}`} size="sm" fw={600}>
                  {t('records.openTranscript')}
                </Anchor>
              )}
              {person.actions.includes('edit') && (
                <Group gap="sm">
                  <Button onClick={() => setTask({ name: 'edit', person })}>
                    {t('common.edit')}
                  </Button>
                  {person.actions.includes('changeAccount') && (
                    <Button variant="default" onClick={() => setTask({ name: statusTask, person })}>
                      {t(`people.${statusTask}`)}
                    </Button>
                  )}
                </Group>
              )}
              {person.actions.includes('createPasswordLink') && <AccountPanel person={person} />}
              <PersonRoles key={person.version} person={person} />
              <PersonPictures person={person} />
              <PersonHistory id={id} />
            </Stack>
          );
        }}
      </Loaded>
    </SidePanel>
  );
}

function PersonFacts({ person }: { person: Person }) {
  const { t } = useTranslation();
  const secondary = person.secondaryManagers.map(({ name }) => name);
  return (
    <Facts
      facts={[
        [t('people.fields.email'), person.email],
        [t('people.fields.employee_id'), person.employeeId],
        [t('people.fields.job_title'), person.jobTitle],
        [t('people.facts.job_role'), person.jobRole?.name],
        [t('people.fields.department'), person.department?.name],
        [t('people.fields.location'), person.location?.name],
        [t('people.fields.manager'), person.manager?.name],
        [t('people.secondaryManagers'), formatList(secondary)],
        [t('people.fields.status'), t(`people.statuses.${person.status}`)],
        [t('people.fields.hire_date'), person.hireDate && formatDay(person.hireDate)],
        [t('people.fields.leave_date'), person.leaveDate && formatDay(person.leaveDate)],
        ...person.customFields.map(fieldFact),
      ]}
    />
  );
}
