import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { openStep, type Plan } from '#contract/outlines.ts';
import { call } from '#web/lib/api.ts';
import { reportFailure } from '#web/lib/queries.ts';
import { refreshPlan, type PlanStep } from './plan.ts';

/** Showing a step keeps the person's place, and starts whatever it is inside. */
export function useOpenStep({ root: { id }, mayTake }: Plan, { item, lock }: PlanStep): void {
  const { mutate } = useMutation({
    mutationFn: (cardId: number) => call(openStep, { id, cardId }),
    onSuccess: refreshPlan,
    onError: reportFailure,
  });
  const cardId = item.card.id;
  const shouldOpen = mayTake && !lock && cardId !== id;
  useEffect(() => {
    if (shouldOpen) mutate(cardId);
  }, [shouldOpen, cardId, mutate]);
}
