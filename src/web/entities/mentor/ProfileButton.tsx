import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { getOwnMentorProfile } from '#contract/mentors.ts';
import { paths } from '#rules/paths.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';

/** Leads to one's own mentor profile, for those who may have one. */
export function ProfileButton() {
  const { t } = useTranslation();
  const enabled = useCanUse()(getOwnMentorProfile);
  const { data } = useQuery({ ...queryOf(getOwnMentorProfile, {}), enabled });
  if (!enabled || !data) return null;
  return (
    <Button component={Link} to={paths.mentorProfile} variant="default">
      {t(data.profile ? 'mentorProfile.title' : 'mentorProfile.become')}
    </Button>
  );
}
