import { Button } from '@mantine/core';
import { IconCheck, IconUserPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { getOwnFollows, setFollow } from '#contract/social.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse, useSignedIn } from '#web/lib/session.ts';

interface Props {
  personId: number;
  name: string;
  size?: 'xs' | 'sm';
}

/** All the buttons on a page share one request. There is none for oneself. */
export function FollowButton({ personId, name, size }: Props) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const isOffered = useCanUse()(setFollow) && personId !== user.id;
  const { data } = useQuery({ ...queryOf(getOwnFollows, {}), enabled: isOffered });
  const follow = useAction(setFollow);

  const isFollowing = data?.personIds.includes(personId) ?? false;
  if (!isOffered || !(isFollowing || data?.mayFollow)) return null;
  const Icon = isFollowing ? IconCheck : IconUserPlus;
  return (
    <Button
      size={size}
      flex="none"
      variant={isFollowing ? 'default' : 'light'}
      leftSection={<Icon size={16} aria-hidden />}
      aria-label={t(isFollowing ? 'follows.followingName' : 'follows.followName', { name })}
      loading={follow.isPending}
      onClick={() => follow.mutate({ personId, isFollowing: !isFollowing })}
    >
      {t(isFollowing ? 'follows.following' : 'follows.follow')}
    </Button>
  );
}
