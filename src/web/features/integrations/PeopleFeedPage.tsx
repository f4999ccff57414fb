import { Anchor, Badge, Button, Card, Group, Stack } from '@mantine/core';
import { IconCalendarRepeat, IconHistory } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { useState } from 'react';
import { Link } from 'react-router';
import type { OutputOf } from '#contract/endpoint.ts';
import {
  deletePeopleFeed,
  getPeopleFeed,
  listPeopleFeedRuns,
  runPeopleFeed,
  type PeopleFeedRun,
} from '#contract/people-feed.ts';
import { paths } from '#rules/paths.ts';
import { codedText } from '#web/lib/error-text.ts';
import { formatList, useDates } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { allWeekdays, weekdayName } from '#web/lib/weekdays.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { List } from '#web/ui/List.tsx';
import { Page, Section } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { PeopleFeedDialog } from './PeopleFeedDialog.tsx';

const colours = {
  running: 'blue',
  applied: 'green',
  held: 'orange',
  confirmed: 'green',
  skipped: 'gray',
  failed: 'red',
};

export default function PeopleFeedPage() {
  const query = useQuery(queryOf(getPeopleFeed, {}));
  return (
    <Page title={t('nav.peopleFeed')} description={t('peopleFeed.text')}>
      <Loaded query={query}>{(setup) => <Feed setup={setup} />}</Loaded>
      <Section title={t('peopleFeed.runs')}>
        <Runs />
      </Section>
    </Page>
  );
}

function Feed({ setup }: { setup: OutputOf<typeof getPeopleFeed> }) {
  const { feed, folder, timeZone } = setup;
  const { dateTime } = useDates();
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const close = () => setDialog(undefined);
  const run = useAction(runPeopleFeed);
  const remove = useAction(deletePeopleFeed, close);
  const days = allWeekdays.filter((day) => feed?.weekdays.includes(day));

  return (
    <>
      {feed ? (
        <Card style={{ overflowWrap: 'anywhere' }}>
          <Stack>
            <Facts
              facts={[
                [
                  t(`peopleFeed.locations.${feed.source}`),
                  feed.source === 'folder' ? `${folder ?? ''}/${feed.location}` : feed.location,
                ],
                [
                  t('peopleFeed.schedule'),
                  days.length === 0
                    ? t('peopleFeed.byHand')
                    : t(days.length === 7 ? 'peopleFeed.daily' : 'peopleFeed.onDays', {
                        days: formatList(days.map(weekdayName)),
                        time: feed.time,
                        timeZone,
                      }),
                ],
                [
                  t('peopleFeed.absent'),
                  t(feed.absentHaveLeft ? 'peopleFeed.absentLeave' : 'peopleFeed.absentStay'),
                ],
                [t('peopleFeed.nextRun'), feed.nextRunAt && dateTime(feed.nextRunAt)],
              ]}
            />
            <Group gap="xs">
              <Button loading={run.isPending} onClick={() => run.mutate({})}>
                {t('peopleFeed.runNow')}
              </Button>
              <Button variant="default" onClick={() => setDialog('edit')}>
                {t('common.edit')}
              </Button>
              <Button variant="default" onClick={() => setDialog('remove')}>
                {t('peopleFeed.remove')}
              </Button>
            </Group>
          </Stack>
        </Card>
      ) : (
        <Empty
          icon={IconCalendarRepeat}
          title={t('peopleFeed.empty')}
          text={t('peopleFeed.emptyText')}
          action={<Button onClick={() => setDialog('edit')}>{t('peopleFeed.setUp')}</Button>}
        />
      )}
      {dialog === 'edit' && <PeopleFeedDialog setup={setup} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={t('peopleFeed.removeTitle')}
          text={t('peopleFeed.removeText')}
          confirmLabel={t('peopleFeed.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({})}
          onClose={close}
        />
      )}
    </>
  );
}

function resultOf({ state, summary, failure }: PeopleFeedRun) {
  if (failure) return codedText('problems', failure, failure.detail);
  if (!summary) return null;
  const { created, updated, rejected, leavers, absent } = summary;
  return state === 'held'
    ? t('peopleFeed.heldText', { count: absent })
    : t('peopleFeed.counts', { created, updated, leavers, rejected });
}

function Runs() {
  const { dateTime } = useDates();
  const list = useList(
    listPeopleFeedRuns,
    {},
    { followsWhile: ({ items }) => items.some(({ state }) => state === 'running') },
  );
  return (
    <List list={list} empty={{ icon: IconHistory, title: t('peopleFeed.noRuns') }}>
      {(runs) => (
        <DataTable
          rows={runs}
          columns={[
            { label: t('peopleFeed.started'), cell: ({ startedAt }) => dateTime(startedAt) },
            {
              label: t('deliveries.state'),
              cell: ({ state }) => (
                <Badge color={colours[state]} miw="max-content">
                  {t(`peopleFeed.states.${state}`)}
                </Badge>
              ),
            },
            { label: t('deliveries.result'), cell: resultOf },
            {
              label: t('list.actions'),
              isLabelHidden: true,
              cell: ({ state, importId }) =>
                importId !== null && (
                  <Anchor component={Link} to={paths.peopleImport(importId)} size="sm">
                    {t(state === 'held' ? 'peopleFeed.review' : 'peopleFeed.report')}
                  </Anchor>
                ),
            },
          ]}
        />
      )}
    </List>
  );
}
