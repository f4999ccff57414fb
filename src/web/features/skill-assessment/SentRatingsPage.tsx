import { IconStars } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listSentRatings } from '#contract/skill-assessments.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { AssessmentPage } from './AssessmentPage.tsx';
import { RatingsTable, useRoleChoice } from './RatingsTable.tsx';

export default function SentRatingsPage() {
  const { t } = useTranslation();
  const list = useList(listSentRatings, {});
  return (
    <AssessmentPage tab="sentRatings">
      <List
        list={list}
        search={t('rating.searchRatings')}
        choices={[useRoleChoice('as')]}
        empty={{ icon: IconStars, title: t('rating.noneSent'), text: t('rating.noneSentText') }}
      >
        {(ratings) => (
          <RatingsTable
            ratings={ratings}
            who={{
              label: t('assignments.person'),
              cell: ({ person, role }) => (
                <PersonLine name={person.name} detail={t(`rating.as.${role}`)} />
              ),
            }}
          />
        )}
      </List>
    </AssessmentPage>
  );
}
