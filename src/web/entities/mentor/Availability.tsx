import { Badge } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { MentorCard } from '#contract/mentors.ts';

/** Whether the reader can ask this mentor, or already has. */
export function Availability({ mentor }: { mentor: MentorCard }) {
  const { t } = useTranslation();
  const { mentorship, isTakingRequests, freePlaces } = mentor;
  if (mentorship?.state === 'active') return <Badge>{t('mentor.yours')}</Badge>;
  if (mentorship) return <Badge color="blue">{t('mentor.requested')}</Badge>;
  if (!isTakingRequests) return <Badge color="gray">{t('mentor.paused')}</Badge>;
  if (freePlaces === 0) return <Badge color="gray">{t('mentor.full')}</Badge>;
  return <Badge color="green">{t('mentor.places', { count: freePlaces })}</Badge>;
}
