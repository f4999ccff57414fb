import { Alert, Card, Stack, Text } from '@mantine/core';
import { IconCircleCheck, IconInfoCircle, IconRefresh } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card as CardData } from '#contract/content.ts';
import { getProgress } from '#contract/learning.ts';
import { useOpenedImpression } from '#web/entities/card/impressions.ts';
import type { PlayerProps } from '#web/entities/card/kinds.ts';
import { RichText } from '#web/entities/card/RichText.tsx';
import { useEmbedActivity } from '#web/entities/card/use-embed-activity.ts';
import { FinishDialog } from '#web/features/learning/FinishDialog.tsx';
import { useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Loaded, Loading } from '#web/ui/states.tsx';
import { kinds } from './kinds.ts';

const Gates = lazy(() => import('#web/features/gates/Gates.tsx'));
const Purchase = lazy(() => import('#web/features/billing/Purchase.tsx'));

interface Props {
  card: CardData;
  /** It is one step of something larger, which has a finish of its own. */
  isStep?: boolean;
}

/** Any type of card, for a learner to take: on its own page, over another page, or in a player. */
export function CardPlayer({ card, isStep }: Props) {
  const query = useQuery(queryOf(getProgress, { id: card.id }));
  useOpenedImpression(card.id);
  useEmbedActivity(card.durationMinutes);
  const taking = (
    <Loaded query={query}>
      {(progress) => <Taking key={card.id} card={card} progress={progress} isStep={isStep} />}
    </Loaded>
  );
  if (!card.hasGates && !card.isPaid) return taking;
  const isAlwaysShown = kinds[card.cardType].showsWhileClosed || card.actions.includes('edit');
  const closable = { card, description: !isAlwaysShown && <Description card={card} /> };
  // Inside the gates, so that nobody is asked to pay for what they may yet be refused.
  const priced = card.isPaid ? <Purchase {...closable}>{taking}</Purchase> : taking;
  return (
    <Suspense key={card.id} fallback={<Loading />}>
      {card.hasGates ? <Gates {...closable}>{priced}</Gates> : priced}
    </Suspense>
  );
}

function Description({ card: { summary, hasOwnSummary, body } }: Props) {
  const hasSummary = summary !== '' && (hasOwnSummary || body === '');
  return (
    (hasSummary || body !== '') && (
      <Card p={{ base: 'md', sm: 'xl' }}>
        <Stack>
          {hasSummary && (
            <Text dir="auto" ta="start">
              {summary}
            </Text>
          )}
          <RichText html={body} />
        </Stack>
      </Card>
    )
  );
}

function Taking({ card, progress, isStep }: Props & PlayerProps) {
  const { t } = useTranslation();
  const { date } = useDates();
  const [hasBeenTold, setTold] = useState(progress.state === 'completed');
  // A renewal starts the card again on the same page, and earns another finish.
  if (hasBeenTold && progress.state !== 'completed') setTold(false);
  const [isFinishHeld, holdFinish] = useState(false);
  const { Player } = kinds[card.cardType];
  const { completedAt, outdatedCompletionAt } = progress;
  // A vote's reward is the result, which the dialog would only cover.
  const hasFinish = !isStep && (card.cardType !== 'poll' || progress.skills.length > 0);

  return (
    <Card p={{ base: 'md', sm: 'xl' }}>
      <Stack gap="lg">
        {card.status !== 'published' && (
          <Alert
            color={card.status === 'error' ? 'red' : 'gray'}
            icon={<IconInfoCircle aria-hidden />}
          >
            {t(`content.statusTexts.${card.status}`)}
          </Alert>
        )}
        {outdatedCompletionAt && card.status === 'published' && (
          <Alert color="orange" icon={<IconRefresh aria-hidden />}>
            {t('learning.outdated', { date: date(outdatedCompletionAt) })}
          </Alert>
        )}
        {card.hasOwnSummary && (
          <Text size="lg" dir="auto" ta="start">
            {card.summary}
          </Text>
        )}
        <Suspense fallback={<Loading />}>
          <Player card={card} progress={progress} holdFinish={holdFinish} />
        </Suspense>
        {completedAt && (
          <Alert color="green" icon={<IconCircleCheck aria-hidden />}>
            {t('learning.completedOn', { date: date(completedAt) })}
          </Alert>
        )}
      </Stack>
      {completedAt && !hasBeenTold && !isFinishHeld && hasFinish && (
        <FinishDialog
          cardId={card.id}
          title={card.title}
          score={progress.score}
          hasAnswers={card.cardType === 'quiz'}
          skills={progress.skills}
          onClose={() => setTold(true)}
        />
      )}
    </Card>
  );
}
