import { usePrevious } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Card } from '#contract/content.ts';
import { getGates, type GateStep } from '#contract/gates.ts';
import { queryClient, queryOf, refreshAll } from '#web/lib/queries.ts';

const whileWaitingMs = 15_000;

/** A card's gates, followed while someone else has one of them. */
export function useGates(id: number) {
  const query = useQuery({
    ...queryOf(getGates, { id }),
    refetchInterval: ({ state: { data } }) =>
      data?.steps.some(({ state }) => state === 'waiting') ? whileWaitingMs : false,
  });

  // Their decision can open the card, or complete it.
  const stage = query.data && `${query.data.content} ${query.data.transcriptData.contentStatus}`;
  const before = usePrevious(stage);
  const hasMoved = before !== undefined && before !== stage;
  useEffect(() => {
    if (hasMoved)
      void queryClient.invalidateQueries(
        { predicate: ({ queryKey }) => queryKey[0] !== getGates.name },
        { cancelRefetch: false },
      );
  }, [hasMoved]);
  return query;
}

export interface StepDialogProps {
  card: Card;
  step: GateStep;
  onClose: () => void;
}

/** After a refusal because the dialog was out of date, it shows what is asked now. */
export function useRereadOnChange(errorCode: string | undefined): void {
  useEffect(() => {
    if (errorCode === 'gateChanged' || errorCode === 'confirmationNeeded') void refreshAll();
  }, [errorCode]);
}
