import { Box, Button, Card, Stack, Text } from '@mantine/core';
import { IconMessagePlus } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { listComments } from '#contract/comments.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useOpened } from '#web/lib/use-opened.ts';
import { Section } from '#web/ui/Page.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { CommentForm } from './CommentForm.tsx';
import { CommentRow } from './CommentRow.tsx';

const pageSize = 10;

export function Comments({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const commentId = useOpened('comment')[0] || undefined;
  const query = useQuery({
    ...queryOf(listComments, { id: cardId, commentId, page, pageSize }),
    placeholderData: keepPreviousData,
  });
  const count = query.data?.commentsCount;

  return (
    <Section title={count ? t('comments.titleWithCount', { count }) : t('comments.title')}>
      <Loaded query={query}>
        {({ items, total, mayComment, isBlocked }) => (
          <>
            <Card padding={0} className="divided">
              {(mayComment || isBlocked || total === 0) && (
                <Stack p="md" gap="sm">
                  {(isBlocked || total === 0) && (
                    <Text size="sm" c="dimmed">
                      {isBlocked
                        ? t('problems.personBlocked')
                        : t(mayComment ? 'comments.beFirst' : 'comments.empty')}
                    </Text>
                  )}
                  {mayComment && <NewComment cardId={cardId} onPosted={() => setPage(1)} />}
                </Stack>
              )}
              {items.map((thread) => (
                <Box key={thread.id} p={6}>
                  <CommentRow cardId={cardId} comment={thread} />
                  <Box ps={{ base: 20, sm: 46 }}>
                    {thread.replies.map((reply) => (
                      <CommentRow key={reply.id} cardId={cardId} comment={reply} />
                    ))}
                  </Box>
                </Box>
              ))}
            </Card>
            <Pager
              ms="auto"
              total={Math.max(page, Math.ceil(total / pageSize))}
              value={page}
              onChange={setPage}
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function NewComment({ cardId, onPosted }: { cardId: number; onPosted: () => void }) {
  const { t } = useTranslation();
  const [isWriting, setWriting] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);

  function close(isSaved: boolean) {
    flushSync(() => setWriting(false));
    opener.current?.focus();
    if (isSaved) onPosted();
  }

  return isWriting ? (
    <CommentForm cardId={cardId} onClose={close} />
  ) : (
    <Button
      ref={opener}
      variant="default"
      justify="flex-start"
      fw={400}
      leftSection={<IconMessagePlus size={16} aria-hidden />}
      onClick={() => setWriting(true)}
    >
      {t('comments.add')}
    </Button>
  );
}
