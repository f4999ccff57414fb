import { ActionIcon, Button, Card, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconBookmark,
  IconBookmarkFilled,
  IconFlag,
  IconStar,
  IconStarFilled,
  IconThumbUp,
  IconThumbUpFilled,
  type TablerIcon,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  getCardBookmark,
  getReactions,
  setCardBookmark,
  setCardRating,
  setLike,
} from '#contract/social.ts';
import { formatNumber } from '#web/lib/format.ts';
import { queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { ReportDialog } from './ReportDialog.tsx';

/** Liking, bookmarking, rating and reporting a published card. */
export function CardReactions({ id }: { id: number }) {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const { data } = useQuery({ ...queryOf(getReactions, { id }), enabled: canUse(getReactions) });
  const [isReporting, reporting] = useDisclosure();
  if (!canUse(setCardBookmark)) return null;

  return (
    <Card padding="md">
      <Stack gap="sm">
        <Group gap={4} wrap="nowrap" align="flex-start">
          <Group gap={6} flex={1} miw={0}>
            {data?.actions.includes('like') && <LikeButton id={id} isLiked={data.isLiked} />}
            <BookmarkButton id={id} />
          </Group>
          {data?.actions.includes('report') && (
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={t('reporting.title.card')}
              title={t('reporting.title.card')}
              onClick={reporting.open}
            >
              <IconFlag size={16} aria-hidden />
            </ActionIcon>
          )}
        </Group>
        {data?.actions.includes('rate') && <OwnRating id={id} stored={data.ownRating} />}
        {data && (
          <Group justify="space-between" gap="xs">
            <Text size="xs" c="dimmed">
              {data.averageRating
                ? t('reactions.average', {
                    average: formatNumber(data.averageRating),
                    count: data.ratingsCount,
                  })
                : t('reactions.unrated')}
            </Text>
            {data.likesCount > 0 && (
              <Text size="xs" c="dimmed">
                {t('reactions.likes', { count: data.likesCount })}
              </Text>
            )}
          </Group>
        )}
      </Stack>
      {isReporting && <ReportDialog cardId={id} onClose={reporting.close} />}
    </Card>
  );
}

function LikeButton({ id, isLiked }: { id: number; isLiked: boolean }) {
  const { t } = useTranslation();
  const like = useAction(setLike);
  const isOn = like.isPending ? like.variables.isLiked : isLiked;
  return (
    <Toggle
      label={t('reactions.like')}
      icon={isOn ? IconThumbUpFilled : IconThumbUp}
      isOn={isOn}
      onClick={() => like.mutate({ id, isLiked: !isOn })}
    />
  );
}

function BookmarkButton({ id }: { id: number }) {
  const { t } = useTranslation();
  const { data } = useQuery(queryOf(getCardBookmark, { id }));
  const bookmark = useAction(setCardBookmark);
  const isOn = (bookmark.isPending ? bookmark.variables : data)?.isBookmarked ?? false;
  return (
    <Toggle
      label={t('cardBookmarks.add')}
      icon={isOn ? IconBookmarkFilled : IconBookmark}
      isOn={isOn}
      onClick={() => bookmark.mutate({ id, isBookmarked: !isOn })}
    />
  );
}

function Toggle(props: { label: string; icon: TablerIcon; isOn: boolean; onClick: () => void }) {
  const { label, icon: Icon, isOn, onClick } = props;
  return (
    <Button
      size="xs"
      px="xs"
      variant={isOn ? 'light' : 'default'}
      aria-pressed={isOn}
      leftSection={<Icon size={16} aria-hidden />}
      onClick={onClick}
    >
      {label}
    </Button>
  );
}

/** Buttons and not radios, because pressing the chosen one again takes the rating back. */
function OwnRating({ id, stored }: { id: number; stored: number | null }) {
  const { t } = useTranslation();
  const rate = useAction(setCardRating);
  const [hovered, hover] = useState<number>();
  const rating = rate.isPending ? rate.variables.rating : stored;

  return (
    <Group justify="space-between" gap="xs">
      <Text size="sm" aria-hidden>
        {t('reactions.yourRating')}
      </Text>
      <Group component="fieldset" gap={0} p={0} m={0} bd={0} aria-label={t('reactions.yourRating')}>
        {[1, 2, 3, 4, 5].map((count) => {
          const isLit = count <= (hovered ?? rating ?? 0);
          const Icon = isLit ? IconStarFilled : IconStar;
          return (
            <ActionIcon
              key={count}
              variant="subtle"
              color={isLit ? undefined : 'gray'}
              aria-label={t('reactions.stars', { count })}
              aria-pressed={count === rating}
              onPointerEnter={() => hover(count)}
              onPointerLeave={() => hover(undefined)}
              onClick={() => {
                hover(undefined);
                rate.mutate({ id, rating: count === rating ? null : count });
              }}
            >
              <Icon size={18} aria-hidden />
            </ActionIcon>
          );
        })}
      </Group>
    </Group>
  );
}
