import { ActionIcon, Anchor, Badge, Box, Button, Group, Progress, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { PlannedContent } from '#contract/plans.ts';
import { paths } from '#rules/paths.ts';
import { CardCover } from '#web/entities/card/CardCover.tsx';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { mayEdit, type StepProps, useChange } from './step-props.ts';
import classes from '../plans.module.css';

export const isAhead = ({ status, isAvailable }: PlannedContent) =>
  isAvailable && (status === 'ADDED' || status === 'ASSIGNED');

const colours = { RECOMMENDED: 'blue', ASSIGNED: 'orange', COMPLETED: 'green', REMOVED: 'gray' };

export function ContentRow(all: StepProps & { skillId: number; content: PlannedContent }) {
  const { t } = useTranslation();
  const { plan, step, skillId, content } = all;
  const { cardId, card, status, by, percent } = content;
  const { change, isPending } = useChange(plan);
  const send = (type: 'addContent' | 'removeContent') =>
    change({ type, roleId: step.role.id, skillId, cardId });
  const isGone = !content.isAvailable && status !== 'COMPLETED' && status !== 'REMOVED';
  const title = card?.title ?? t(isGone ? 'plans.content.gone' : 'plans.content.hidden');
  const isOwnToChange = mayEdit(all) && status !== 'ASSIGNED' && status !== 'COMPLETED';
  const giver =
    by && t(`plans.content.${status === 'ASSIGNED' ? 'assignedBy' : 'recommendedBy'}`, by);

  return (
    <Group className={classes.content} gap="sm" wrap="nowrap">
      {card && (
        <Box flex="none" visibleFrom="xs">
          <CardCover card={card} size="small" />
        </Box>
      )}
      <Group flex={1} miw={0} gap="4px 0.75rem">
        <Box flex="1 1 11rem" miw={0}>
          <Text size="sm" fw={600} c={card ? undefined : 'dimmed'} dir="auto">
            {card ? (
              <Anchor component={Link} to={paths.card(card)} inherit c="inherit">
                {title}
              </Anchor>
            ) : (
              title
            )}
          </Text>
          <Text size="xs" c="dimmed">
            {joinFacts([card && typeAndDuration(card), status !== 'COMPLETED' && giver])}
          </Text>
          {isAhead(content) && percent > 0 && (
            <Progress size="xs" mt={4} value={percent} aria-label={t('learning.progress')} />
          )}
        </Box>
        {isGone ? (
          <Badge color="gray">{t('plans.content.unavailable')}</Badge>
        ) : isOwnToChange && status === 'RECOMMENDED' ? (
          <Button
            size="compact-xs"
            loading={isPending}
            aria-label={t('plans.content.acceptTitle', { title })}
            onClick={() => send('addContent')}
          >
            {t('plans.content.accept')}
          </Button>
        ) : (
          status !== 'ADDED' && (
            <Badge color={colours[status]}>{t(`plans.content.states.${status}`)}</Badge>
          )
        )}
      </Group>
      {isOwnToChange && (
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={t('common.remove', { name: title })}
          onClick={() => send('removeContent')}
        >
          <IconX size={16} aria-hidden />
        </ActionIcon>
      )}
    </Group>
  );
}
