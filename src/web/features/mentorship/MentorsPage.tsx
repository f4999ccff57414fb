import { Alert, Anchor, Button } from '@mantine/core';
import { IconHeartHandshake, IconTargetArrow } from '@tabler/icons-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { searchMentors } from '#contract/mentors.ts';
import { listMentorships } from '#contract/mentorships.ts';
import { paths } from '#rules/paths.ts';
import { MentorGrid } from '#web/entities/mentor/MentorGrid.tsx';
import { ProfileButton } from '#web/entities/mentor/ProfileButton.tsx';
import { CareerPage } from '#web/entities/opportunity/CareerPage.tsx';
import { Finder } from '#web/entities/opportunity/finder/Finder.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { useList } from '#web/lib/use-list.ts';
import { InterestsDialog } from './InterestsDialog.tsx';
import { useAsked } from './use-asked.ts';

export default function MentorsPage() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const asked = useAsked();
  const list = useList(searchMentors, { pageSize: 12 });
  const [isChoosing, setChoosing] = useState(false);
  return (
    <CareerPage
      description={
        <>
          {t('mentor.text')}{' '}
          <Anchor component="button" underline="always" onClick={() => setChoosing(true)}>
            {t('mentor.interests.title')}
          </Anchor>
        </>
      }
      actions={
        <>
          <ProfileButton />
          {canUse(listMentorships) && (
            <Button component={Link} to={paths.myMentorships}>
              {t('mentorship.mine')}
            </Button>
          )}
        </>
      }
    >
      <Finder
        type="mentorship"
        list={list}
        empty={{ icon: IconHeartHandshake, title: t('mentor.none'), text: t('mentor.noneText') }}
      >
        {(items) => (
          <>
            {items.every(({ match }) => !match) && (
              <Alert role="note" icon={<IconTargetArrow aria-hidden />}>
                {t('mentor.noWishes')}
              </Alert>
            )}
            <MentorGrid items={items} asked={asked} />
          </>
        )}
      </Finder>
      <Suspense>{isChoosing && <InterestsDialog onClose={() => setChoosing(false)} />}</Suspense>
    </CareerPage>
  );
}
