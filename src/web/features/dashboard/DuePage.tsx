import { IconChecks } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listTeamObligations, soonDays } from '#contract/dashboard.ts';
import { depthChoice } from '#web/entities/team/parts.tsx';
import { TeamPage } from '#web/entities/team/TeamPage.tsx';
import { useList } from '#web/lib/use-list.ts';
import { List, type Choice } from '#web/ui/List.tsx';
import { NudgeAllButton } from './NudgeDialog.tsx';
import { ObligationRows } from './ObligationRows.tsx';

export default function DuePage() {
  const { t } = useTranslation();
  const list = useList(listTeamObligations, { when: 'overdue' });
  const { people, when, q } = listTeamObligations.input.parse(list.values);
  const moment: Choice = {
    name: 'when',
    label: t('list.show'),
    options: [
      ['overdue', t('learning.states.overdue')],
      ['soon', t('dashboard.soon', { count: soonDays })],
      ['any', t('dashboard.anyDate')],
    ],
  };

  return (
    <TeamPage
      name={t('dashboard.tabs.due')}
      actions={
        when === 'overdue' &&
        !q && <NudgeAllButton people={people} count={list.query.data?.total} />
      }
    >
      <List
        list={{ ...list, chosenNames: q ? ['q'] : [] }}
        search={t('dashboard.search')}
        choices={[moment, depthChoice()]}
        keepsChoices
        empty={{ icon: IconChecks, title: t(`dashboard.none.${when}`) }}
      >
        {(items) => <ObligationRows items={items} showsPriority />}
      </List>
    </TeamPage>
  );
}
