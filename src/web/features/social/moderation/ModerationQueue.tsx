import { IconShieldCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listModerationCases } from '#contract/moderation.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { CaseCard } from './CaseCard.tsx';

export function ModerationQueue() {
  const { t } = useTranslation();
  const list = useList(listModerationCases, {});
  return (
    <List
      list={list}
      keepsChoices
      choices={[
        {
          name: 'show',
          label: t('list.show'),
          options: (['open', 'decided'] as const).map((one) => [one, t(`moderation.show.${one}`)]),
        },
        {
          name: 'subject',
          label: t('moderation.subject'),
          options: [
            ['', t('moderation.subjects.all')],
            ['card', t('moderation.subjects.card')],
            ['comment', t('moderation.subjects.comment')],
          ],
        },
      ]}
      empty={{
        icon: IconShieldCheck,
        title: t('moderation.empty'),
        text: t('moderation.emptyText'),
      }}
    >
      {(cases) => cases.map((item) => <CaseCard key={item.id} item={item} />)}
    </List>
  );
}
