import { IconCircleCheck, IconPlayerPlay } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listCards } from '#contract/learning.ts';
import { BrowseLibrary } from '#web/entities/card/BrowseLibrary.tsx';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { yearChoice } from '#web/entities/record/year-choice.ts';
import { useDates } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';

const icons = { in_progress: IconPlayerPlay, completed: IconCircleCheck };

export function ProgressList({ state }: { state: keyof typeof icons }) {
  const { t } = useTranslation();
  const { today } = useDates();
  const list = useList(listCards, { progress: state, sort: 'activity', pageSize: 12 });
  return (
    <List
      list={list}
      search={t('learning.search')}
      choices={state === 'completed' ? [yearChoice(Number(today().slice(0, 4)))] : []}
      empty={{
        icon: icons[state],
        title: t(`learning.empty.${state}`),
        text: t(`learning.emptyText.${state}`),
        action: <BrowseLibrary />,
      }}
    >
      {(cards) => <CardGrid cards={cards} />}
    </List>
  );
}
