import { Alert, Badge, Button, Group, Stack, Tabs, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import {
  getScormAttempt,
  resetScormAttempt,
  type ScormAttempt,
  type ScormAttemptDetail,
} from '#contract/scorm-results.ts';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { SidePanel } from '#web/ui/Dialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';
import { StatusBadge, questionText, scoreText, statusOf, timeText } from '../marks.tsx';
import { Calls } from './Calls.tsx';

interface Props {
  cardId: number;
  attempt: ScormAttempt;
  onClose: () => void;
}

/** Answers "why am I not complete?" */
export function AttemptPanel({ cardId, attempt: { id: attemptId, name, number }, onClose }: Props) {
  const { t } = useTranslation();
  const target = { id: cardId, attemptId };
  const query = useQuery(queryOf(getScormAttempt, target));
  const [isAsking, asking] = useDisclosure();
  const reset = useAction(resetScormAttempt, () => {
    confirmDone(t('scorm.results.wasReset', { name }));
    onClose();
  });

  return (
    <SidePanel size="xl" title={t('scorm.results.detailsOf', { name, number })} onClose={onClose}>
      <Loaded query={query}>
        {(attempt) => (
          <Stack>
            <Summary attempt={attempt} />
            {attempt.actions.includes('reset') && (
              <Group>
                <Button variant="default" size="xs" onClick={asking.open}>
                  {t('scorm.results.reset')}
                </Button>
              </Group>
            )}
            <Tabs defaultValue="parts" keepMounted={false}>
              <Tabs.List mb="sm">
                <Tabs.Tab value="parts">{t('scorm.parts')}</Tabs.Tab>
                <Tabs.Tab value="answers">{t('quizResults.answers')}</Tabs.Tab>
                <Tabs.Tab value="calls">{t('scorm.calls.title')}</Tabs.Tab>
              </Tabs.List>
              <Tabs.Panel value="parts">
                <Parts items={attempt.items} />
              </Tabs.Panel>
              <Tabs.Panel value="answers">
                <Answers answers={attempt.answers} />
              </Tabs.Panel>
              <Tabs.Panel value="calls">
                <Calls {...target} />
              </Tabs.Panel>
            </Tabs>
          </Stack>
        )}
      </Loaded>
      {isAsking && (
        <ConfirmDialog
          title={t('scorm.results.resetTitle', { name })}
          text={t('scorm.results.resetText')}
          confirmLabel={t('scorm.results.reset')}
          isPending={reset.isPending}
          onConfirm={() => reset.mutate(target)}
          onClose={asking.close}
        />
      )}
    </SidePanel>
  );
}

function Summary({ attempt }: { attempt: ScormAttemptDetail }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const { verdict, outcome } = attempt;
  return (
    <>
      <Alert color={verdict === 'completed' ? 'green' : verdict === 'replaced' ? 'gray' : 'orange'}>
        {t(`scorm.verdicts.${verdict}`)}
      </Alert>
      <Facts
        facts={[
          [t('scorm.rule'), t(`scorm.rules.${attempt.rule}.author`)],
          [t('scorm.results.version'), formatNumber(attempt.cardVersion)],
          [t('scorm.results.completion'), t(`scorm.results.reported.${outcome.completion}`)],
          [t('scorm.results.success'), t(`scorm.results.reported.${outcome.success}`)],
          [t('scorm.score'), scoreText(outcome.score)],
          [
            t('scorm.time'),
            t('scorm.results.timeInVisits', {
              time: timeText(attempt.seconds),
              count: attempt.visits,
            }),
          ],
          [t('scorm.results.started'), dateTime(attempt.startedAt)],
          [t('scorm.lastSaved'), dateTime(attempt.savedAt)],
        ]}
      />
    </>
  );
}

function Parts({ items }: Pick<ScormAttemptDetail, 'items'>) {
  const { t } = useTranslation();
  return (
    <DataTable
      rows={items.map((item, id) => ({ ...item, id }))}
      columns={[
        { label: t('scorm.results.part'), cell: ({ title }) => <span dir="auto">{title}</span> },
        {
          label: t('scorm.status'),
          cell: ({ mark }) =>
            mark ? <StatusBadge status={statusOf(mark)} /> : t('scorm.statuses.not_started'),
        },
        {
          label: t('scorm.score'),
          cell: ({ mark, passMark }) => {
            const score = scoreText(mark?.score ?? null);
            return score && passMark !== null
              ? t('scorm.results.scoreAgainst', { score, passMark: scoreText(passMark) })
              : score;
          },
        },
        { label: t('scorm.time'), cell: ({ mark, seconds }) => mark && timeText(seconds) },
        {
          label: t('scorm.results.bookmark'),
          cell: ({ bookmark }) => (
            <Text size="sm" maw={160} truncate>
              {bookmark}
            </Text>
          ),
        },
      ]}
    />
  );
}

const resultColours = { correct: 'green', incorrect: 'red', unmarked: 'gray' };

function Answers({ answers }: Pick<ScormAttemptDetail, 'answers'>) {
  const { t } = useTranslation();
  if (answers.length === 0) return <NothingYet text={t('scorm.results.noAnswers')} />;
  const hasRounds = answers.some(({ round }) => round > 1);
  const rows = answers.map((answer, id) => ({
    ...answer,
    id,
    question: questionText(answer.question),
  }));
  return (
    <Stack className="divided" gap={0} style={{ overflowWrap: 'anywhere' }}>
      {rows.map(({ id, question, response, expected, result, round }) => (
        <Group key={id} py="sm" align="flex-start" wrap="nowrap">
          <Stack gap={2} flex={1}>
            <Text size="sm" fw={600} dir="auto">
              {hasRounds ? t('scorm.results.questionInTry', { question, round }) : question}
            </Text>
            <Text size="sm" dir="auto">
              {response}
            </Text>
            {result === 'incorrect' && expected && (
              <Text size="xs" c="dimmed">
                {t('scorm.results.expected', { expected })}
              </Text>
            )}
          </Stack>
          <Badge color={resultColours[result]} flex="none">
            {t(`scorm.results.marks.${result}`)}
          </Badge>
        </Group>
      ))}
    </Stack>
  );
}
