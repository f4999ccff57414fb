import { Button, Group } from '@mantine/core';
import { IconPackage } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { listScormAttempts, type ScormAttempt } from '#contract/scorm-results.ts';
import { attemptStatuses } from '#rules/scorm/results.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List, type Choice } from '#web/ui/List.tsx';
import { scoreText, StatusBadge, timeText } from '../marks.tsx';
import { AttemptPanel } from './AttemptPanel.tsx';

export function Attempts({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const list = useList(listScormAttempts, { id: cardId });
  const [shown, show] = useState<ScormAttempt>();

  const choices: Choice[] = [
    {
      name: 'status',
      label: t('scorm.status'),
      options: [
        ['', t('list.anyStatus')],
        ...attemptStatuses.map((status) => [status, t(`scorm.statuses.${status}`)] as const),
      ],
    },
    {
      name: 'show',
      label: t('list.show'),
      options: [
        ['current', t('scorm.results.currentOnly')],
        ['all', t('scorm.results.earlierToo')],
      ],
    },
    {
      name: 'sort',
      label: t('list.sort'),
      options: [
        ['recent', t('list.recent')],
        ['name', t('list.byName')],
        ['score', t('quizResults.byScore')],
      ],
    },
  ];

  return (
    <>
      <List
        list={list}
        search={t('groups.searchPeople')}
        choices={choices}
        keepsChoices
        empty={{
          icon: IconPackage,
          title: t('scorm.results.none'),
          text: t('scorm.results.noneText'),
        }}
      >
        {(attempts) => (
          <DataTable
            rows={attempts}
            columns={[
              {
                label: t('quizResults.person'),
                cell: ({ name, jobTitle }) => <PersonLine name={name} detail={jobTitle} />,
              },
              { label: t('scorm.status'), cell: ({ status }) => <StatusBadge status={status} /> },
              { label: t('scorm.score'), cell: ({ outcome }) => scoreText(outcome.score) },
              { label: t('scorm.time'), cell: ({ seconds }) => timeText(seconds) },
              { label: t('scorm.results.attempt'), cell: ({ number }) => formatNumber(number) },
              { label: t('quizResults.lastActive'), cell: ({ savedAt }) => date(savedAt) },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: (attempt) => (
                  <Group justify="flex-end">
                    <Button
                      variant="subtle"
                      size="compact-sm"
                      aria-label={t('scorm.results.openDetails', {
                        name: attempt.name,
                        number: attempt.number,
                      })}
                      onClick={() => show(attempt)}
                    >
                      {t('scorm.results.details')}
                    </Button>
                  </Group>
                ),
              },
            ]}
          />
        )}
      </List>
      {shown && <AttemptPanel cardId={cardId} attempt={shown} onClose={() => show(undefined)} />}
    </>
  );
}
