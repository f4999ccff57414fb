import { Button, Card, Group, Text } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { IconArrowLeft, IconArrowRight, IconFlag } from '@tabler/icons-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Plan } from '#contract/outlines.ts';
import type { PlanStep } from './plan.ts';

export interface StepProps {
  plan: Plan;
  steps: PlanStep[];
  step: PlanStep;
  linkTo: (to: number | 'end') => string;
}

/** Previous and next, always in view. The way on stands out once this step is done. */
export function StepBar({ plan, steps, step, linkTo }: StepProps) {
  const { t } = useTranslation();
  const at = steps.indexOf(step);
  const previous = steps.slice(0, at).findLast(({ lock }) => !lock);
  const isDone = step.item.state === 'completed';
  const isComplete = plan.root.state === 'completed';
  const isHeld = !isDone && !step.item.isOptional && steps[at + 1]?.lock?.reason === 'order';
  const next = isHeld ? undefined : steps.slice(at + 1).find(({ lock }) => !lock);

  // Completing a step takes away the button that had the focus.
  const bar = useRef<HTMLDivElement>(null);
  useDidUpdate(() => {
    const { activeElement, body } = document;
    if (isDone && (activeElement === body || activeElement?.matches(':disabled')))
      bar.current
        ?.querySelector<HTMLElement>('[data-variant=filled]')
        ?.focus({ preventScroll: true });
  }, [isDone]);

  // A card that is played alone has nowhere to go until it is done.
  if (step.item.card.id === plan.root.id && !isComplete) return null;
  const back = <IconArrowLeft size={16} className="directional" aria-hidden />;
  const onward = <IconArrowRight size={16} className="directional" aria-hidden />;

  return (
    <Card padding="sm" shadow="md" className="bottom-bar" ref={bar}>
      <Group gap="xs">
        {previous && (
          <Button
            component={Link}
            to={linkTo(previous.item.card.id)}
            variant="default"
            flex="none"
            leftSection={!(isComplete && next) && back}
          >
            {t('outlines.player.previous')}
          </Button>
        )}
        <Text size="sm" c="dimmed" ta="end" flex={1} miw={0} visibleFrom="sm" truncate>
          {isHeld && t('outlines.player.held')}
          {next && t('outlines.player.upNext', { title: next.item.card.title })}
        </Text>
        <Group gap="xs" wrap="nowrap" ms="auto" flex="none">
          {isHeld ? (
            <Button disabled rightSection={onward}>
              {t('outlines.player.next')}
            </Button>
          ) : (
            (next || !isComplete) && (
              <Button
                component={Link}
                to={linkTo(next?.item.card.id ?? 'end')}
                variant={isDone && !isComplete ? 'filled' : 'default'}
                rightSection={!isComplete && onward}
              >
                {t(
                  next || plan.root.gated ? 'outlines.player.next' : 'outlines.player.seeProgress',
                )}
              </Button>
            )
          )}
          {isComplete && (
            <Button
              component={Link}
              to={linkTo('end')}
              variant="filled"
              leftSection={!next && <IconFlag size={16} aria-hidden />}
            >
              {t('outlines.player.finish')}
            </Button>
          )}
        </Group>
      </Group>
    </Card>
  );
}
