import { decideApprovals, listApprovals } from '#contract/approvals.ts';
import { getGates } from '#contract/gates.ts';

/** Such as `prerequisites passed, signature due`. */
export async function stepsOf(learner, card): Promise<string> {
  const { steps } = await learner.call(getGates, card);
  return steps.map(({ gate, state }) => `${gate} ${state}`).join(', ');
}

export const waitingFor = async (approver, filter = {}) =>
  (await approver.call(listApprovals, filter)).items;

/** Decides all that waits for someone. */
export async function decideAll(approver, decision = 'approved', comment = '') {
  const ids = (await waitingFor(approver)).map(({ id }) => id);
  return approver.call(decideApprovals, { ids, decision, comment });
}
