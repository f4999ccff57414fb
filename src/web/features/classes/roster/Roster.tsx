import { Alert, Box, Button, Card, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconChecks, IconInfoCircle, IconUsers } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Class } from '#contract/classes.ts';
import {
  addToClass,
  listClassCandidates,
  listRoster,
  markRemaining,
  type RosterEntry,
} from '#contract/rosters.ts';
import type { Attendance } from '#rules/classes.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { call } from '#web/lib/api.ts';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Figures } from '#web/ui/Figures.tsx';
import { List } from '#web/ui/List.tsx';
import { SearchPicker } from '#web/ui/SearchPicker.tsx';
import { SeatBadge } from '../ClassStatus.tsx';
import { EntryActions } from './EntryActions.tsx';
import classes from '../classes.module.css';

export function Roster({ held }: { held: Class }) {
  const { t } = useTranslation();
  const classId = held.id;
  const list = useList(listRoster, { classId });
  const { counts, actions = [] } = list.query.data ?? {};
  const remaining = actions.includes('mark') ? (counts?.markable ?? 0) : 0;

  return (
    <Stack>
      {counts && actions.includes('mark') && (
        <Figures
          figures={[
            { label: t('classes.states.booked'), value: held.bookedCount },
            { label: t('classes.attendances.attended'), value: counts.attended },
            { label: t('classes.attendances.no_show'), value: counts.noShow },
            {
              label: t('classes.roster.unmarked'),
              value: held.bookedCount - counts.attended - counts.noShow,
            },
          ]}
        />
      )}
      {held.phase === 'running' && held.meetings.length > 1 && (
        <Alert color="orange" icon={<IconInfoCircle aria-hidden />}>
          {t('classes.roster.oneMark')}
        </Alert>
      )}
      <Group justify="space-between" align="flex-end" gap="sm">
        {actions.includes('add') && <AddPerson classId={classId} />}
        {remaining > 0 && (
          <Group gap="xs">
            <MarkRemaining classId={classId} count={remaining} attendance="no_show" />
            <MarkRemaining classId={classId} count={remaining} attendance="attended" />
          </Group>
        )}
        {held.phase === 'upcoming' && (
          <Text size="sm" c="dimmed">
            {t('problems.classNotBegun')}
          </Text>
        )}
      </Group>
      <List
        list={list}
        search={t('classes.roster.search')}
        empty={{ icon: IconUsers, title: t('classes.roster.none') }}
      >
        {(rows) => (
          <Card padding={0}>
            <ul className={`${classes.list} divided`} aria-label={t('classes.roster.title')}>
              {rows.map((entry) => (
                <li key={entry.id} className={classes.entry}>
                  <PersonLine name={entry.person.name} detail={entry.person.jobTitle} />
                  <EntryStatus entry={entry} />
                  <EntryActions classId={classId} entry={entry} />
                </li>
              ))}
            </ul>
          </Card>
        )}
      </List>
    </Stack>
  );
}

function EntryStatus({ entry }: { entry: RosterEntry }) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const { obstacle, joinedAt, score, outcome } = entry;
  const remarks = [
    obstacle && t(`classes.roster.obstacles.${obstacle}`),
    score !== null && t('classes.roster.scored', { score }),
    outcome && t(`classes.roster.outcomes.${outcome}`),
    joinedAt && t('classes.roster.joined', { time: dateTime(joinedAt) }),
  ].filter((remark) => typeof remark === 'string');
  return (
    <div>
      <SeatBadge seat={entry} />
      {remarks.map((remark) => (
        <Text key={remark} size="xs" c="dimmed">
          {remark}
        </Text>
      ))}
    </div>
  );
}

function AddPerson({ classId }: { classId: number }) {
  const { t } = useTranslation();
  const add = useAction(addToClass, ({ state, place }) =>
    confirmDone(
      state === 'booked' ? t('classes.roster.added') : t('classes.roster.addedToLine', { place }),
    ),
  );
  return (
    <Box flex="1 1 16rem" maw={{ sm: 360 }}>
      <SearchPicker
        name={`${listClassCandidates.name} ${classId}`}
        label={t('classes.roster.add')}
        placeholder={t('groups.searchPeople')}
        search={(q) => call(listClassCandidates, { classId, q })}
        detail={({ jobTitle }) => jobTitle}
        chosenIds={[]}
        onPick={({ id }) => add.mutate({ classId, personId: id })}
      />
    </Box>
  );
}

function MarkRemaining(props: { classId: number; count: number; attendance: Attendance }) {
  const { t } = useTranslation();
  const { classId, count, attendance } = props;
  const [isAsking, asking] = useDisclosure();
  const mark = useAction(markRemaining, (done) => {
    asking.close();
    confirmDone(t('classes.roster.marked', done));
  });
  const isMain = attendance === 'attended';
  return (
    <>
      <Button
        variant={isMain ? 'filled' : 'default'}
        leftSection={isMain && <IconChecks size={16} aria-hidden />}
        onClick={asking.open}
      >
        {t(`classes.roster.rest.${attendance}.action`)}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t(`classes.roster.rest.${attendance}.title`, { count })}
          text={t(`classes.roster.rest.${attendance}.text`)}
          confirmLabel={t(`classes.roster.markAs.${attendance}`)}
          isHarmless
          isPending={mark.isPending}
          onConfirm={() => mark.mutate({ classId, attendance })}
          onClose={asking.close}
        />
      )}
    </>
  );
}
