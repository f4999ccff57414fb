import { Anchor, Badge, Button, Group } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { createHistoryImport } from '#contract/history-import.ts';
import { listRecordHolders } from '#contract/records.ts';
import { paths } from '#rules/paths.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { creditText } from '#web/entities/record/readings.ts';
import { TeamTabs } from '#web/entities/team/TeamTabs.tsx';
import { joinFacts } from '#web/lib/facts.ts';
import { formatNumber } from '#web/lib/format.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';
import { CreditBar } from './Credits.tsx';

/** A manager's reports and, under `/admin`, everyone. */
export default function HoldersPage() {
  const { t } = useTranslation();
  const isEveryone = useLocation().pathname.startsWith(paths.records);
  const list = useList(listRecordHolders, { people: isEveryone ? 'everyone' : 'team' });
  const { year = 0, targetMinutes } = list.query.data ?? {};
  const mayImport = useCanUse()(createHistoryImport);
  const base = isEveryone ? paths.records : paths.teamTranscripts;

  return (
    <Page
      title={t(isEveryone ? 'nav.records' : 'records.transcripts')}
      description={t(isEveryone ? 'admin.about.records' : 'records.teamText')}

      actions={
        isEveryone &&
        mayImport && (
          <Button component={Link} to={paths.historyImports}>
            {t('history.title')}
          </Button>
        )
      }
    >
      {!isEveryone && <TeamTabs />}
      <List
        list={list}
        search={t('records.searchPeople')}
        empty={{ icon: IconUsers, title: t('list.noMatches') }}
      >
        {(people) => (
          <DataTable
            rows={people}
            columns={[
              {
                label: t('assignments.person'),
                cell: ({ id, name, jobTitle, email, hasLeft }) => (
                  <Group gap="sm">
                    <PersonLine name={name} detail={joinFacts([jobTitle, email])}>
                      <Anchor component={Link} to={`${base}/${id}`} inherit>
                        {name}
                      </Anchor>
                    </PersonLine>
                    {hasLeft && <Badge color="gray">{t('people.statuses.left')}</Badge>}
                  </Group>
                ),
              },
              {
                label: t('records.completedIn', { year }),
                cell: ({ completions }) => formatNumber(completions),
              },
              {
                label: t('records.creditIn', { year }),
                width: 240,
                cell: ({ name, creditMinutes }) =>
                  targetMinutes ? (
                    <CreditBar label={name} minutes={creditMinutes} targetMinutes={targetMinutes} />
                  ) : (
                    creditText(creditMinutes)
                  ),
              },
            ]}
          />
        )}
      </List>
    </Page>
  );
}
