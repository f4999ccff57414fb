import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCheck, IconPlus } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { followChannel, unfollowChannel, type ChannelSummary } from '#contract/channels.ts';
import { useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';

/** It asks first where following again would not undo it. */
export function FollowChannel({
  channel: { id, name, role, isPrivate },
  size,
}: {
  channel: ChannelSummary;
  size?: 'xs';
}) {
  const { t } = useTranslation();
  const [isAsking, question] = useDisclosure();
  const follow = useAction(followChannel);
  const unfollow = useAction(unfollowChannel, question.close);
  const Sign = role ? IconCheck : IconPlus;

  function toggle() {
    if (role === null) follow.mutate({ id });
    else if (role === 'follower' && !isPrivate) unfollow.mutate({ id });
    else question.open();
  }

  return (
    <>
      <Button
        size={size}
        pos="relative"
        flex="none"
        variant={role ? 'light' : size ? 'default' : 'filled'}
        aria-label={t(role ? 'channels.followingName' : 'channels.followName', { name })}
        aria-pressed={role !== null}
        leftSection={<Sign size={size ? 14 : 16} aria-hidden />}
        loading={follow.isPending || unfollow.isPending}
        onClick={toggle}
      >
        {t(role ? 'channels.following' : 'channels.follow')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('channels.leaveTitle', { name })}
          text={t(isPrivate ? 'channels.leavePrivate' : 'channels.leaveRole')}
          confirmLabel={t('channels.leave')}
          isPending={unfollow.isPending}
          onConfirm={() => unfollow.mutate({ id })}
          onClose={question.close}
        />
      )}
    </>
  );
}
