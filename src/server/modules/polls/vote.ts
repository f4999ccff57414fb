import { recordCompletion, startCard } from '#modules/learning/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { wordingOf } from '#rules/poll.ts';
import { findPoll, getPoll } from './read-poll.ts';

export function voteInPoll(outer: UserContext, { id, choices }: { id: number; choices: string[] }) {
  return transaction(outer, async (ctx) => {
    const { card, enrolment } = await startCard(ctx, id, 'poll');
    const poll = await findPoll(ctx, card);
    if (poll.isClosed) throw new Problem('pollClosed');

    const wordings = [...new Set(choices.map((text) => wordingOf({ text })))].toSorted();
    if (wordings.some((wording) => !poll.wordings.includes(wording)))
      throw new Problem('pollChanged');
    if (wordings.length > 1 && !poll.allowsSeveral)
      throw invalidField('choices', 'tooMany', { max: 1 });

    await ctx.db
      .insertInto('pollVotes')
      .values({ enrolmentId: enrolment.id, wordings })
      .onConflict((conflict) => conflict.column('enrolmentId').doUpdateSet({ wordings }))
      .execute();
    await recordCompletion(ctx, { personId: ctx.actor.id, cardId: id, source: 'answered' });
    return getPoll(ctx, { id });
  });
}

export function acknowledgePoll(outer: UserContext, { id }: { id: number }) {
  return transaction(outer, async (ctx) => {
    const { card } = await startCard(ctx, id, 'poll');
    if (!(await findPoll(ctx, card)).isClosed) throw new Problem('pollStillOpen');
    await recordCompletion(ctx, { personId: ctx.actor.id, cardId: id, source: 'self' });
    return getPoll(ctx, { id });
  });
}
