import { Group, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { getApplication, type Application } from '#contract/applications.ts';
import { MatchTable } from '#web/entities/match/MatchTable.tsx';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { ConfirmedSkills, History } from './History.tsx';
import { StateBadge } from './StateBadge.tsx';

interface Props {
  id: number;
  actions?: (application: Application) => ReactNode;
  onClose: () => void;
}

/** One application: its history, and the match as it was when it was sent. */
export function ApplicationPanel({ id, actions, onClose }: Props) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { user } = useSignedIn();
  const query = useQuery(queryOf(getApplication, { id }));
  return (
    <SidePanel title={t('applications.one')} position="right" size="xl" onClose={onClose}>
      <Loaded query={query}>
        {(application) => (
          <Stack gap="lg">
            <Group justify="space-between">
              <PersonLine name={application.person.name} detail={application.person.jobTitle} />
              <StateBadge state={application.state} />
            </Group>
            {actions?.(application)}
            {application.approvalState === 'PENDING' && (
              <Text size="sm" c="dimmed">
                {t('applications.releaseToCome')}
              </Text>
            )}
            <ConfirmedSkills skills={application.confirmedSkills} />
            <Title order={3}>{t('applications.history.title')}</Title>
            <History history={application.history} />
            {application.explanation && application.match && (
              <>
                <div>
                  <Title order={3}>{t('applications.matchWhenSent')}</Title>
                  <Text size="sm" c="dimmed">
                    {t('applications.matchWhenSentText', { date: date(application.sentAt) })}
                  </Text>
                </div>
                <MatchTable
                  match={application.explanation}
                  isOwn={application.person.id === user.id}
                />
              </>
            )}
          </Stack>
        )}
      </Loaded>
    </SidePanel>
  );
}
