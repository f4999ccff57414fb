import { Button, Card, Group, Text } from '@mantine/core';
import { IconBriefcase } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { confirmClearTitles, listJobTitles, titleStates } from '#contract/job-titles.ts';
import { PeopleAdminPage } from '#web/entities/person/PeopleAdminPage.tsx';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useList } from '#web/lib/use-list.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { List } from '#web/ui/List.tsx';
import { Working } from '#web/ui/Working.tsx';
import { TitleTable } from './TitleTable.tsx';

export default function JobTitlesPage() {
  const { t } = useTranslation();
  const list = useList(
    listJobTitles,
    { pageSize: 50 },
    { followsWhile: ({ peopleBehind }) => peopleBehind > 0 },
  );
  const { clear, peopleBehind = 0 } = list.query.data ?? {};

  return (
    <PeopleAdminPage title={t('jobTitles.title')} description={t('jobTitles.text')}>
      {peopleBehind > 0 && (
        <Working
          label={t('jobTitles.applying', { count: peopleBehind })}
          text={t('jobTitles.applyingText')}
        />
      )}
      {clear && clear.titles > 0 && <ClearMatches {...clear} />}
      <List
        list={list}
        search={t('jobTitles.search')}
        keepsChoices
        choices={[
          {
            name: 'show',
            label: t('jobTitles.show'),
            options: (['waiting', ...titleStates] as const).map((state) => [
              state,
              t(`jobTitles.showing.${state}`),
            ]),
          },
        ]}
        empty={{ icon: IconBriefcase, title: t('jobTitles.empty'), text: t('jobTitles.emptyText') }}
      >
        {(titles) => <TitleTable titles={titles} />}
      </List>
    </PeopleAdminPage>
  );
}

function ClearMatches({ titles, people }: { titles: number; people: number }) {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(false);
  const confirm = useAction(confirmClearTitles, (saved) => {
    confirmDone(t('jobTitles.saved', { count: saved.titles }));
    setAsking(false);
  });
  return (
    <Card>
      <Group justify="space-between">
        <div>
          <Text fw={650}>{t('jobTitles.clearCount', { count: titles })}</Text>
          <Text size="sm" c="dimmed">
            {t('jobTitles.clearText')}
          </Text>
        </div>
        <Button onClick={() => setAsking(true)}>{t('jobTitles.confirmClear')}</Button>
      </Group>
      {isAsking && (
        <ConfirmDialog
          isHarmless
          title={t('jobTitles.confirmTitle', { count: titles })}
          text={t('jobTitles.confirmText', { count: people })}
          confirmLabel={t('jobTitles.confirmRoles')}
          isPending={confirm.isPending}
          onConfirm={() => confirm.mutate({})}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}
