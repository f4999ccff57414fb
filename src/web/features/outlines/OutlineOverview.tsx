import { Box, Button, Group, Stack, Text } from '@mantine/core';
import { IconPlayerPlay } from '@tabler/icons-react';
import { t } from 'i18next';
import { Link } from 'react-router';
import type { Plan, PlanOutline } from '#contract/outlines.ts';
import { paths } from '#rules/paths.ts';
import { zoneName } from '#rules/time-zones.ts';
import type { PlayerProps } from '#web/entities/card/kinds.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { JoinButton, needsJoining } from './JoinButton.tsx';
import { OutlineList } from './OutlineList.tsx';
import { OutlineProgress } from './OutlineProgress.tsx';
import { stepsIn, usePlan } from './plan.ts';
import { ScoreNotices } from './ScoreNotices.tsx';
import { WaitNotice } from './WaitNotice.tsx';

/** A course, a pathway or a journey on its own page. Its items are taken in the player. */
export default function OutlineOverview({ card }: PlayerProps) {
  const linkTo = (cardId: number) => paths.player(card, cardId);
  return (
    <Loaded query={usePlan(card.id)}>
      {(plan) => (
        <Stack gap="lg">
          <Group gap="lg" align="flex-end">
            <Box flex="1 1 14rem">
              <OutlineProgress outline={plan.root} />
            </Box>
            <MainAction plan={plan} linkTo={linkTo} />
          </Group>
          <WaitNotice plan={plan} />
          <ScoreNotices plan={plan} linkTo={linkTo} />
          <RichText html={card.body} />
          <Box mx={-10}>
            <OutlineList
              plan={plan}
              current={stepsIn(plan).find(({ item }) => item.card.id === plan.resumeId)}
              linkTo={linkTo}
            />
          </Box>
          <Rules outline={plan.root} />
        </Stack>
      )}
    </Loaded>
  );
}

function MainAction({ plan, linkTo }: { plan: Plan; linkTo: (cardId: number) => string }) {
  const { root, resumeId, mayTake } = plan;
  const firstOpenId = stepsIn(plan).find(({ lock }) => !lock)?.item.card.id;
  const isTaking = mayTake && root.state !== 'completed';

  if (needsJoining(plan)) return <JoinButton plan={plan} />;
  if (isTaking && resumeId)
    return (
      <Button
        component={Link}
        to={linkTo(resumeId)}
        leftSection={<IconPlayerPlay size={16} className="directional" aria-hidden />}
      >
        {t(root.state === 'not_started' ? 'learning.start' : 'learning.continue')}
      </Button>
    );
  return (
    firstOpenId && (
      <Button component={Link} to={linkTo(firstOpenId)} variant="default">
        {t(mayTake ? 'outlines.review' : 'outlines.lookThrough')}
      </Button>
    )
  );
}

function Rules({ outline }: { outline: PlanOutline }) {
  const { isOrdered, leastScore, pace, timeZone, unavailable } = outline;
  const sentences = [
    isOrdered && t('outlines.rules.ordered'),
    leastScore && t('outlines.rules.leastScore', { least: leastScore }),
    pace !== 'self_paced' && t(`outlines.rules.${pace}`, { zone: zoneName(timeZone ?? '') }),
    unavailable > 0 && t('outlines.rules.unavailable', { count: unavailable }),
  ].filter(Boolean);
  return (
    sentences.length > 0 && (
      <Text size="sm" c="dimmed">
        {sentences.join(' ')}
      </Text>
    )
  );
}
