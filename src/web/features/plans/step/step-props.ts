import { changePlan, type PlanChange, type PlanStep, type PlanView } from '#contract/plans.ts';
import { isEditable } from '#rules/plans.ts';
import { useAction } from '#web/lib/queries.ts';

export interface StepProps {
  plan: PlanView;
  step: PlanStep;
}

export const mayEdit = ({ plan, step }: StepProps) => !plan.isShared && isEditable(plan, step);

export const mayRecommend = ({ plan, step }: StepProps) =>
  plan.actions.includes('recommend') && isEditable(plan, step);

export function useChange({ id }: PlanView, onDone?: () => void) {
  const { mutate, isPending } = useAction(changePlan, onDone);
  return { isPending, change: (change: PlanChange) => mutate({ id, change }) };
}
