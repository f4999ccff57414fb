import { Badge, Button, Card, Group, Stack, Textarea } from '@mantine/core';
import { IconPin, IconSpeakerphone } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  approveGroupPost,
  deleteGroupPost,
  editGroupPost,
  pinGroupPost,
  type GroupPost,
} from '#contract/group-posts.ts';
import { PersonLine } from '#web/entities/person/Person.tsx';
import { useDates } from '#web/lib/format.ts';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';

interface Props {
  groupId: number;
  post: GroupPost;
  /** Shows a leader's tools on every post. Otherwise they are only on one's own posts and on waiting ones. */
  isManaged?: boolean;
}

export function Post({ groupId, post, isManaged }: Props) {
  const { t } = useTranslation();
  const { dateTime } = useDates();
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const close = () => setDialog(undefined);
  const target = { id: groupId, postId: post.id };
  const approve = useAction(approveGroupPost, () => confirmDone(t('posts.approved')));
  const pin = useAction(pinGroupPost);
  const remove = useAction(deleteGroupPost, () => confirmDone(t('posts.deleted')));

  const when = dateTime(post.publishedAt ?? post.createdAt);
  const actions =
    isManaged || !post.publishedAt || post.actions.includes('edit') ? post.actions : [];
  const quiet = { variant: 'subtle', color: 'gray', size: 'compact-sm' };

  return (
    <Card component="article" padding="md">
      <Stack gap="sm">
        <Group justify="space-between" gap="xs">
          <PersonLine
            name={post.author.name}
            detail={post.editedAt ? t('posts.edited', { when }) : when}
          />
          <Group gap={6}>
            {post.isAnnouncement && (
              <Badge color="blue" leftSection={<IconSpeakerphone size={12} aria-hidden />}>
                {t('posts.announcement')}
              </Badge>
            )}
            {post.isPinned && (
              <Badge leftSection={<IconPin size={12} aria-hidden />}>{t('posts.pinned')}</Badge>
            )}
            {!post.publishedAt && <Badge color="orange">{t('posts.waiting')}</Badge>}
          </Group>
        </Group>
        <WrittenText>{post.body}</WrittenText>
        {actions.length > 0 && (
          <Group gap={4} justify="flex-end">
            {actions.includes('edit') && (
              <Button {...quiet} onClick={() => setDialog('edit')}>
                {t('content.edit')}
              </Button>
            )}
            {actions.includes('pin') && (
              <Button
                {...quiet}
                onClick={() => pin.mutate({ ...target, isPinned: !post.isPinned })}
              >
                {t(post.isPinned ? 'posts.unpin' : 'posts.pin')}
              </Button>
            )}
            {actions.includes('delete') && (
              <Button {...quiet} onClick={() => setDialog('delete')}>
                {t('common.delete')}
              </Button>
            )}
            {actions.includes('approve') && (
              <Button
                size="compact-sm"
                ms="xs"
                loading={approve.isPending}
                onClick={() => approve.mutate({ ...target, version: post.version })}
              >
                {t('groups.approve')}
              </Button>
            )}
          </Group>
        )}
      </Stack>
      {dialog === 'edit' && <EditDialog groupId={groupId} post={post} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('posts.deleteTitle')}
          text={t('posts.deleteText')}
          confirmLabel={t('common.delete')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate(target)}
          onClose={close}
        />
      )}
    </Card>
  );
}

function EditDialog({ groupId, post, onClose }: Props & { onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(editGroupPost, {
    initialValues: { body: post.body, version: post.version },
    toInput: (values) => ({ ...values, id: groupId, postId: post.id }),
    onSuccess({ publishedAt }) {
      if (!publishedAt) confirmDone(t('posts.sentForApproval'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('posts.editTitle')}
      form={form}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <Textarea
        data-autofocus
        label={t('content.body')}
        autosize
        minRows={4}
        dir="auto"
        {...form.fields.getInputProps('body')}
      />
    </FormDialog>
  );
}
