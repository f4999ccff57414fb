import { Button, Group, NativeSelect, Stack } from '@mantine/core';
import { IconChecklist } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  getQuizAttempt,
  grantQuizAttempt,
  listQuizTakers,
  type QuizTaker,
} from '#contract/quizzes.ts';
import { assessmentStatuses } from '#rules/quiz.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { formatPercent } from '#web/lib/percent.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { Review } from '../player/Review.tsx';
import { StatusBadge } from '../StatusBadge.tsx';

export function Takers({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const { date } = useDates();
  const list = useList(listQuizTakers, { id: cardId });
  const [shown, show] = useState<QuizTaker>();
  const [granted, askToGrant] = useState<QuizTaker>();

  const actionsFor = (taker: QuizTaker) => (
    <Group gap="xs" justify="flex-end">
      {taker.actions.includes('grant') && (
        <Button variant="default" size="compact-sm" onClick={() => askToGrant(taker)}>
          {t('quizResults.grant')}
        </Button>
      )}
      {taker.attempts.length > 0 && (
        <Button
          variant="subtle"
          size="compact-sm"
          aria-label={t('quizResults.answersOf', { name: taker.name })}
          onClick={() => show(taker)}
        >
          {t('quizResults.answers')}
        </Button>
      )}
    </Group>
  );

  return (
    <>
      <List
        list={list}
        search={t('groups.searchPeople')}
        choices={[
          {
            name: 'status',
            label: t('quiz.status'),
            options: [
              ['', t('list.anyStatus')],
              ...assessmentStatuses.map(
                (status) => [status, t(`quiz.statuses.${status}`)] as const,
              ),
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
        ]}
        empty={{
          icon: IconChecklist,
          title: t('quizResults.none'),
          text: t('quizResults.noneText'),
        }}
      >
        {(takers) => (
          <DataTable
            rows={takers}
            columns={[
              {
                label: t('quizResults.person'),
                cell: ({ name, jobTitle }) => <PersonLine name={name} detail={jobTitle} />,
              },
              { label: t('quiz.status'), cell: ({ status }) => <StatusBadge status={status} /> },
              {
                label: t('quizResults.bestScore'),
                cell: ({ bestScore: value }) => value !== null && formatPercent(value),
              },
              {
                label: t('quizResults.attempts'),
                cell: ({ attempts }) => formatNumber(attempts.length),
              },
              { label: t('quizResults.lastActive'), cell: ({ activeAt }) => date(activeAt) },
              { label: t('list.actions'), isLabelHidden: true, cell: actionsFor },
            ]}
          />
        )}
      </List>
      {shown && <Answers cardId={cardId} taker={shown} onClose={() => show(undefined)} />}
      {granted && <Grant cardId={cardId} taker={granted} onClose={() => askToGrant(undefined)} />}
    </>
  );
}

interface TakerProps {
  cardId: number;
  taker: QuizTaker;
  onClose: () => void;
}

function Answers({ cardId, taker: { name, attempts }, onClose }: TakerProps) {
  const { t } = useTranslation();
  const [attemptId, choose] = useState(attempts.at(-1)?.id ?? 0);
  const query = useQuery(queryOf(getQuizAttempt, { id: cardId, attemptId }));
  return (
    <SidePanel size="lg" title={t('quizResults.answersOf', { name })} onClose={onClose}>
      <Stack>
        {attempts.length > 1 && (
          <NativeSelect
            aria-label={t('quizResults.attempts')}
            data={attempts.map(({ id, number, score }) => ({
              value: String(id),
              label: t('quiz.attemptScore', { number, score }),
            }))}
            value={attemptId}
            onChange={(event) => choose(Number(event.currentTarget.value))}
          />
        )}
        <Loaded query={query}>{(review) => <Review review={review} />}</Loaded>
      </Stack>
    </SidePanel>
  );
}

function Grant({ cardId, taker: { id: personId, name }, onClose }: TakerProps) {
  const { t } = useTranslation();
  const { mutate, isPending } = useAction(grantQuizAttempt, () => {
    confirmDone(t('quizResults.granted', { name }));
    onClose();
  });
  return (
    <FormDialog
      title={t('quizResults.grantTitle', { name })}
      form={{ error: undefined, isPending, submit: () => mutate({ id: cardId, personId }) }}
      submitLabel={t('quizResults.grant')}
      onClose={onClose}
    >
      {t('quizResults.grantText')}
    </FormDialog>
  );
}
