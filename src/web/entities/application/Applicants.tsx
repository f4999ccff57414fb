import { Anchor, Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconUserPlus, IconUsers } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listApplicants, type Application } from '#contract/applications.ts';
import { applicationStates } from '#rules/applications.ts';
import { MatchRing } from '#web/entities/match/MatchRing.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { useOpened } from '#web/lib/use-opened.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List, type Choice } from '#web/ui/List.tsx';
import { ApplicationPanel } from './ApplicationPanel.tsx';
import { InviteDialog } from './InviteDialog.tsx';
import { MoveActions } from './MoveActions.tsx';
import { StateBadge } from './StateBadge.tsx';

interface Props {
  opportunityId: number;
  /** Opens a project's close-out. */
  onComplete?: (application: Application) => void;
}

/** The owner's table. Its search, filter, sort and open application are in the address. */
export function Applicants({ opportunityId, onComplete }: Props) {
  const { t } = useTranslation();
  const { date } = useDates();
  const list = useList(listApplicants, { opportunityId });
  const [openedId, open] = useOpened('application');
  const [isInviting, setIsInviting] = useState(false);
  const { counts = [], mayInvite = false } = list.query.data ?? {};

  const countOf = (state: string) => counts.find((one) => one.state === state)?.count ?? 0;
  const choices: Choice[] = [
    {
      name: 'status',
      label: t('applications.status'),
      options: [
        ['', t('applications.anyStatus')],
        ...applicationStates
          .filter((state) => countOf(state) > 0 || state === list.values.status)
          .map((state) => {
            const values = { state: t(`applications.states.${state}`), total: countOf(state) };
            return [state, t('applications.stateWithCount', values)] as const;
          }),
      ],
    },
    {
      name: 'sort',
      label: t('applications.sort'),
      options: (['next', 'match', 'newest', 'name'] as const).map((sort) => [
        sort,
        t(`applications.sorts.${sort}`),
      ]),
    },
  ];

  return (
    <Stack component="section" gap="sm">
      <Group justify="space-between">
        <Title order={2}>{t('applications.applicants')}</Title>
        {mayInvite && (
          <Button
            variant="default"
            leftSection={<IconUserPlus size={16} aria-hidden />}
            onClick={() => setIsInviting(true)}
          >
            {t('applications.invite.title')}
          </Button>
        )}
      </Group>
      <List
        list={list}
        search={t('applications.searchApplicants')}
        choices={choices}
        empty={{
          icon: IconUsers,
          title: t('applications.noApplicants'),
          text: t('applications.noApplicantsText'),
        }}
      >
        {(items) => (
          <DataTable
            rows={items}
            columns={[
              {
                label: t('applications.person'),
                cell: ({ id, person }) => (
                  <PersonLine name={person.name} detail={person.jobTitle}>
                    <Anchor component="button" inherit ta="start" onClick={() => open(id)}>
                      {person.name}
                    </Anchor>
                  </PersonLine>
                ),
              },
              {
                label: t('applications.matchWhenSent'),
                cell: ({ match }) => match && <MatchRing {...match} size={44} />,
              },
              {
                label: t('applications.status'),
                cell: ({ state, movedAt }) => (
                  <div>
                    <StateBadge state={state} />
                    <Text size="xs" c="dimmed">
                      {date(movedAt)}
                    </Text>
                  </div>
                ),
              },
              {
                label: t('applications.actions'),
                isLabelHidden: true,
                cell: (row) => <MoveActions application={row} isCompact onComplete={onComplete} />,
              },
            ]}
          />
        )}
      </List>
      {openedId > 0 && (
        <ApplicationPanel
          id={openedId}
          actions={(one) => <MoveActions application={one} onComplete={onComplete} />}
          onClose={() => open()}
        />
      )}
      {isInviting && (
        <InviteDialog opportunityId={opportunityId} onClose={() => setIsInviting(false)} />
      )}
    </Stack>
  );
}
