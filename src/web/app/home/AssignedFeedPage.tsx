import { useTranslation } from 'react-i18next';
import { FeedFrame } from '#web/entities/feed/FeedFrame.tsx';
import { useVisit } from '#web/entities/feed/use-visit.ts';
import { MyAssignments } from '#web/features/assignments/MyAssignments.tsx';

export default function AssignedFeedPage() {
  const { t } = useTranslation();
  useVisit('my-assignments');
  return (
    <FeedFrame title={t('feed.titles.my-assignments')} description={t('feed.about.my-assignments')}>
      <MyAssignments />
    </FeedFrame>
  );
}
