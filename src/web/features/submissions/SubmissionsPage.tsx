import { Button, Group } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useParams, useSearchParams } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import { getReviewDesk, listSubmissions } from '#contract/submissions.ts';
import { paths } from '#rules/paths.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { formatNumber, useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { withParams } from '#web/lib/search-params.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { afterSaving } from '#web/ui/UnsavedChanges.tsx';
import { ReviewPanel } from './ReviewPanel.tsx';
import { StateBadge } from './SubmissionView.tsx';

const states = ['pending', 'returned', 'approved'] as const;

export default function SubmissionsPage() {
  const query = useQuery(queryOf(getReviewDesk, { id: useParams().id ?? '' }));
  return (
    <Loaded query={query} isPage>
      {(desk) => <Desk {...desk} />}
    </Loaded>
  );
}

function Desk({ card, counts }: OutputOf<typeof getReviewDesk>) {
  const { t } = useTranslation();
  const { date } = useDates();
  const { user } = useSignedIn();
  const list = useList(listSubmissions, { id: card.id });

  // In the address, so that a notification can lead to it.
  const [params, setParams] = useSearchParams();
  const submissionId = Number(params.get('submission'));
  function open(id: number | undefined, options = {}) {
    setParams(withParams(params, { submission: id }), { preventScrollReset: true, ...options });
  }
  const waiting = list.query.data?.items.filter(
    ({ state, learner }) => state === 'pending' && learner.id !== user.id,
  );

  return (
    <Page
      title={t('project.submissions')}
      description={!card.mayOpen && <bdi>{card.title}</bdi>}
      back={card.mayOpen ? { to: paths.card(card), label: card.title } : undefined}
    >
      <Figures
        figures={states.map((state) => ({
          label: t(`project.states.${state}`),
          value: counts[state],
          to: `?state=${state}`,
        }))}
      />
      <List
        list={list}
        search={t('groups.searchPeople')}
        choices={[
          {
            name: 'state',
            label: t('quiz.status'),
            options: [
              ['', t('list.anyStatus')],
              ...states.map((state) => [state, t(`project.states.${state}`)] as const),
            ],
          },
        ]}
        empty={{ icon: IconInbox, title: t('project.none'), text: t('project.noneText') }}
      >
        {(rows) => (
          <DataTable
            rows={rows}
            columns={[
              {
                label: t('quizResults.person'),
                cell: ({ learner }) => <PersonLine name={learner.name} detail={learner.jobTitle} />,
              },
              { label: t('project.handedInColumn'), cell: ({ submittedAt }) => date(submittedAt) },
              { label: t('quiz.status'), cell: ({ state }) => <StateBadge state={state} /> },
              { label: t('project.reviewer'), cell: ({ reviewer }) => reviewer?.name },
              {
                label: t('project.score'),
                cell: ({ score }) => score !== null && formatNumber(score),
              },
              {
                label: t('list.actions'),
                isLabelHidden: true,
                cell: (row) => {
                  const isDue = waiting?.includes(row);
                  return (
                    <Group justify="flex-end">
                      <Button
                        size="compact-sm"
                        variant={isDue ? 'light' : 'subtle'}
                        aria-label={t(isDue ? 'project.reviewWork' : 'project.openWork', {
                          name: row.learner.name,
                        })}
                        onClick={() => open(row.id)}
                      >
                        {t(isDue ? 'rating.review.start' : 'project.open')}
                      </Button>
                    </Group>
                  );
                },
              },
            ]}
          />
        )}
      </List>
      {Number.isSafeInteger(submissionId) && submissionId > 0 && (
        <ReviewPanel
          key={submissionId}
          ids={{ id: card.id, submissionId }}
          onDecided={() => open(undefined, afterSaving)}
          onClose={() => open(undefined, { replace: true })}
        />
      )}
    </Page>
  );
}
