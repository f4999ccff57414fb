import type { Gatekeeper } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { entryGates, hasGates } from '#rules/gates.ts';
import { paths } from '#rules/paths.ts';
import { stepsRemain } from './notices.ts';
import { openRequest } from './requests.ts';
import { findStanding } from './standing.ts';

async function hasLeft({ db }: Context, personId: number): Promise<boolean> {
  const person = db.selectFrom('people').select('status').where('id', '=', personId);
  return (await person.executeTakeFirstOrThrow()).status === 'left';
}

export const gatekeeper: Gatekeeper = {
  async findHindrance(ctx, personId, card, stage) {
    if (!hasGates(card.terms.gates)) return undefined;
    const { pending } = await findStanding(ctx, personId, card);
    const gate = entryGates.find((entry) => pending.includes(entry));
    if (!gate || (gate === 'preWork' && stage === 'enrol')) return undefined;
    return new Problem(`${gate}Pending`, { title: card.title });
  },

  async holds(ctx, personId, card) {
    if (!hasGates(card.terms.gates)) return false;
    const { enrolment, pending, requestOf } = await findStanding(ctx, personId, card);
    if (!enrolment || pending.length === 0) return false;

    if (pending[0] === 'completionApproval') {
      // After a refusal, it is for the learner to ask again.
      const { state = 'withdrawn' } = requestOf('completionApproval') ?? {};
      if (state === 'withdrawn' && !card.isDeleted && !(await hasLeft(ctx, personId)))
        await openRequest(ctx, personId, card, 'completionApproval', { enrolmentId: enrolment.id });
    } else if (!enrolment.isFinished) {
      // Only when someone else did the finishing, as an instructor does: `notify` passes over the actor.
      await notify(ctx, stepsRemain, {
        key: enrolment.id,
        to: [personId],
        params: { cardId: card.id, title: card.title },
        path: paths.card(card),
      });
    }
    return true;
  },
};
