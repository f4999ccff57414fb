import { Anchor, Badge, Box, Group, Text } from '@mantine/core';
import { IconEyeOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { DraftItem } from '#contract/outlines.ts';
import { paths } from '#rules/paths.ts';
import { cardIcons } from '#web/entities/card/kinds.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';

interface Props {
  /** Missing if it has been closed to this editor. */
  card: DraftItem | undefined;
  isLesson: boolean;
}

/** An item as its editor knows it. A lesson's title leads to where it is written. */
export function ItemSummary({ card, isLesson }: Props) {
  const { t } = useTranslation();
  const Picture = card ? cardIcons[card.cardType] : IconEyeOff;
  return (
    <>
      <Picture size={20} stroke={1.5} aria-hidden />
      <Box flex="1 1 9rem" miw={0}>
        <Text size="sm" fw={600} dir="auto">
          {card && isLesson ? (
            <Anchor component={Link} to={paths.editCard(card)} inherit>
              {card.title}
            </Anchor>
          ) : (
            (card?.title ?? t('outlines.editor.closed'))
          )}
        </Text>
        {card && (
          <Group gap={6}>
            <Text size="xs" c="dimmed">
              {typeAndDuration(card)}
            </Text>
            {card.status !== 'published' && (
              <Badge color={isLesson ? 'gray' : 'orange'}>
                {t(
                  `content.statuses.${card.status === 'deleted' && isLesson ? 'draft' : card.status}`,
                )}
              </Badge>
            )}
            {card.hasUnpublishedChanges && (
              <Badge color="orange">{t('content.unpublishedChanges')}</Badge>
            )}
            {card.isLimited && <Badge color="gray">{t('outlines.editor.limited')}</Badge>}
          </Group>
        )}
      </Box>
    </>
  );
}
