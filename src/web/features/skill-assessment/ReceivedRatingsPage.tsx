import { IconStars } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listReceivedRatings } from '#contract/skill-assessments.ts';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { AskButton } from './AskDialog.tsx';
import { AssessmentPage } from './AssessmentPage.tsx';
import { RatingsTable, useRoleChoice } from './RatingsTable.tsx';

export default function ReceivedRatingsPage() {
  const { t } = useTranslation();
  const list = useList(listReceivedRatings, {});
  return (
    <AssessmentPage tab="receivedRatings" actions={<AskButton />}>
      <List
        list={list}
        search={t('rating.searchRatings')}
        choices={[useRoleChoice('from')]}
        empty={{
          icon: IconStars,
          title: t('rating.noneReceived'),
          text: t('rating.noneReceivedText'),
        }}
      >
        {(ratings) => (
          <RatingsTable
            ratings={ratings}
            who={{
              label: t('rating.ratedBy'),
              cell: ({ manager, peerCount }) =>
                manager?.name ??
                t('rating.averageOf', { peers: peerCount ?? 0, count: peerCount ?? 0 }),
            }}
          />
        )}
      </List>
    </AssessmentPage>
  );
}
