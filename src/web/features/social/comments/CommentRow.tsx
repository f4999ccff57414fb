import { ActionIcon, Anchor, Box, Button, Group, Menu, Stack, Text } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { deleteComment, type Comment } from '#contract/comments.ts';
import { partsOf } from '#rules/mentions.ts';
import { paths } from '#rules/paths.ts';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { Ago, PersonLink } from '#web/entities/social/parts.tsx';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useOpened } from '#web/lib/use-opened.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { withLinks, WrittenText } from '#web/ui/WrittenText.tsx';
import { ReportDialog } from '../ReportDialog.tsx';
import { CommentForm } from './CommentForm.tsx';
import { keepInView } from './keep-in-view.ts';

type Action = Comment['actions'][number];

const labels = {
  edit: 'common.edit',
  delete: 'common.delete',
  report: 'reporting.report',
} as const;

export function CommentRow({ cardId, comment }: { cardId: number; comment: Comment }) {
  const { t } = useTranslation();
  const { id, author, actions } = comment;
  const [doing, setDoing] = useState<Action>();
  const row = useRef<HTMLDivElement>(null);
  const isLinkedTo = useOpened('comment')[0] === id;
  useEffect(() => {
    if (isLinkedTo && row.current) return keepInView(row.current);
  }, [isLinkedTo]);

  if (!author)
    return (
      <Text size="sm" c="dimmed" fs="italic" p="xs">
        {t('comments.gone')}
      </Text>
    );

  const close = () => setDoing(undefined);
  function closeForm() {
    close();
    row.current?.focus();
  }
  const inMenu = actions.filter((action) => action !== 'reply');

  return (
    <Group
      ref={row}
      tabIndex={-1}
      p="xs"
      gap="sm"
      wrap="nowrap"
      align="flex-start"
      bdrs="md"
      bd={`1px solid ${isLinkedTo ? 'var(--mantine-color-brand-5)' : 'transparent'}`}
    >
      <PersonAvatar name={author.name} pictureUrl={author.pictureUrl} />
      <Stack gap={4} flex={1} miw={0}>
        <Group gap="xs" align="baseline" style={{ rowGap: 0 }}>
          <Text size="sm">
            <PersonLink person={author} />
          </Text>
          <Ago at={comment.createdAt} />
          {comment.editedAt && (
            <Text size="xs" c="dimmed">
              {t('comments.edited')}
            </Text>
          )}
        </Group>
        {doing === 'edit' ? (
          <CommentForm cardId={cardId} edited={comment} onClose={closeForm} />
        ) : (
          <Words comment={comment} />
        )}
        {doing === 'reply' && <CommentForm cardId={cardId} replyTo={id} onClose={closeForm} />}
        {actions.includes('reply') && doing !== 'reply' && doing !== 'edit' && (
          <Box ms={-8}>
            <Button
              variant="subtle"
              color="gray"
              size="compact-xs"
              aria-label={t('comments.replyTo', { name: author.name })}
              onClick={() => setDoing('reply')}
            >
              {t('comments.reply')}
            </Button>
          </Box>
        )}
      </Stack>
      {inMenu.length > 0 && doing !== 'reply' && doing !== 'edit' && (
        <Menu position="bottom-end">
          <Menu.Target>
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={t('comments.menu', { name: author.name })}
            >
              <IconDots size={16} aria-hidden />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {inMenu.map((action) => (
              <Menu.Item key={action} onClick={() => setDoing(action)}>
                {t(labels[action])}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      {doing === 'delete' && <DeleteDialog id={id} authorId={author.id} onClose={close} />}
      {doing === 'report' && <ReportDialog cardId={cardId} commentId={id} onClose={close} />}
    </Group>
  );
}

function Words({ comment }: { comment: Comment }) {
  return (
    <WrittenText size="sm">
      {partsOf(comment.text, comment.mentions).map((part, index) =>
        typeof part === 'string' ? (
          <span key={index}>{withLinks(part)}</span>
        ) : (
          <Anchor key={index} component={Link} to={paths.profile(part)} inherit fw={600}>
            <bdi>@{part.name}</bdi>
          </Anchor>
        ),
      )}
    </WrittenText>
  );
}

function DeleteDialog(props: { id: number; authorId: number; onClose: () => void }) {
  const { t } = useTranslation();
  const isOwn = useSignedIn().user.id === props.authorId;
  const remove = useAction(deleteComment, () => confirmDone(t('comments.deleted')));
  return (
    <ConfirmDialog
      title={t('comments.deleteTitle')}
      text={t(isOwn ? 'comments.deleteText' : 'comments.deleteOthersText')}
      confirmLabel={t('common.delete')}
      isPending={remove.isPending}
      onConfirm={() => remove.mutate({ id: props.id })}
      onClose={props.onClose}
    />
  );
}
