import { Button, Stack, Text, Title } from '@mantine/core';
import { IconLock, IconRefresh } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { retakeItem, type Plan } from '#contract/outlines.ts';
import { itemsOf } from '#rules/outlines.ts';
import { typeAndDuration } from '#web/entities/card/wording.ts';
import { outlinesIn, useLockText, type PlanStep } from '#web/features/outlines/plan.ts';
import { ScoreNotices } from '#web/features/outlines/ScoreNotices.tsx';
import { StepBar, type StepProps } from '#web/features/outlines/StepBar.tsx';
import { useOpenStep } from '#web/features/outlines/use-open-step.ts';
import { joinFacts } from '#web/lib/facts.ts';
import { useAction } from '#web/lib/queries.ts';
import { useHeadingFocus } from '#web/ui/Page.tsx';
import { Empty, Loaded } from '#web/ui/states.tsx';
import { CardPlayer } from '../cards/CardPlayer.tsx';
import { useCard } from '../cards/use-card.ts';
import classes from './Player.module.css';

export function PlayerStep(props: StepProps) {
  const { t } = useTranslation();
  const { plan, steps, step, linkTo } = props;
  const { card, isOptional, mayRetake, state } = step.item;
  const heading = useHeadingFocus();
  const lockText = useLockText();
  // A retake leads to this same step, which must then forget the last try.
  const visit = useLocation().key;
  useOpenStep(plan, step);
  const facts = [
    t('outlines.player.stepOf', { number: steps.indexOf(step) + 1, total: steps.length }),
    step.within.at(-1)?.card.title,
    typeAndDuration(card),
    isOptional && t('outlines.optional'),
  ];

  return (
    <Stack>
      {card.id !== plan.root.id && (
        <div>
          <Text size="sm" c="dimmed">
            {joinFacts(facts)}
          </Text>
          <Title
            ref={heading}
            order={2}
            size="h1"
            tabIndex={-1}
            className={classes.stepTitle}
            dir="auto"
          >
            {card.title}
          </Title>
        </div>
      )}
      {step.lock ? (
        <Empty icon={IconLock} title={t('outlines.states.locked')} text={lockText(step.lock)} />
      ) : state === 'to_retake' ? (
        <Retake plan={plan} step={step} />
      ) : (
        <Playing key={visit} cardId={card.id} />
      )}
      {mayRetake && state === 'completed' && <ScoreNotices plan={plan} linkTo={linkTo} />}
      <StepBar {...props} />
    </Stack>
  );
}

function Playing({ cardId }: { cardId: number }) {
  return (
    <Loaded query={useCard(String(cardId))}>{(card) => <CardPlayer card={card} isStep />}</Loaded>
  );
}

function Retake({ plan, step: { item } }: { plan: Plan; step: PlanStep }) {
  const { t } = useTranslation();
  const retake = useAction(retakeItem);
  const whole = outlinesIn(plan).find((outline) => itemsOf(outline).includes(item)) ?? plan.root;
  return (
    <Empty
      icon={IconRefresh}
      title={t('outlines.player.retake')}
      text={t('outlines.player.retakeText', { title: whole.title })}
      action={
        plan.mayTake && (
          <Button
            loading={retake.isPending}
            onClick={() => retake.mutate({ id: whole.id, cardId: item.card.id })}
          >
            {t('learning.takeAgain')}
          </Button>
        )
      }
    />
  );
}
