import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { getPlan, type Plan, type PlanItem, type PlanOutline } from '#contract/outlines.ts';
import { stepsOf, type Step } from '#rules/outline-steps.ts';
import { useDates } from '#web/lib/format.ts';
import { queryClient, queryOf } from '#web/lib/queries.ts';

export type PlanStep = Step<PlanItem>;

export const stepsIn = (plan: Plan) => stepsOf<PlanItem>(plan);
export const outlinesIn = ({ root, nested }: Plan) => [root, ...nested];

const hourMs = 3_600_000;

/** The first moment at which a week opens, anywhere in the plan. */
export const nextOpening = (plan: Plan) =>
  outlinesIn(plan)
    .flatMap(({ sections }) => sections)
    .flatMap(({ isOpen, opensAt, items }) =>
      !isOpen && opensAt && items.length > 0 ? opensAt : [],
    )
    .toSorted()[0];

/** It is read again when a week opens. */
export function usePlan(id: number) {
  return useQuery({
    ...queryOf(getPlan, { id }),
    refetchInterval({ state: { data } }) {
      const opensAt = data && nextOpening(data);
      if (!opensAt) return false;
      return Math.min(Math.max(Date.parse(opensAt) - Date.now(), 30_000), hourMs);
    },
  });
}

/** Reads the outline again now, and everything else only when it is next shown. */
export async function refreshPlan(): Promise<void> {
  await queryClient.invalidateQueries({ refetchType: 'none' });
  await queryClient.refetchQueries({ queryKey: [getPlan.name], type: 'active' });
}

export function sectionName(title: string, index: number, isWeekly: boolean): string {
  const number = index + 1;
  if (!isWeekly) return title || t('outlines.section', { number });
  return t(title ? 'outlines.weekWithTitle' : 'outlines.week', { number, title });
}

export const doneText = ({ done, required }: PlanOutline) =>
  t('outlines.doneOf', { done, count: required });

export function useLockText() {
  const { dateTime } = useDates();
  return ({ reason, opensAt }: NonNullable<PlanItem['lock']>) => {
    if (reason === 'order') return t('problems.stepLocked');
    if (reason === 'gate') return t('problems.stepBehindGate');
    return opensAt
      ? t('outlines.opensAt', { moment: dateTime(opensAt) })
      : t('outlines.opensAfterStart');
  };
}
