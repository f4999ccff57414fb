import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/submissions.ts';
import { openCard } from '#modules/content/api.ts';
import { attachFiles } from '#modules/files/api.ts';
import { findEnrolment, mayTake, setPercent, startCard } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { fieldError } from '#rules/field-errors.ts';
import { paths } from '#rules/paths.ts';
import { isProxy } from '#rules/standing.ts';
import { findHistory, findSubmission, selectSubmissions } from './history.ts';
import { projectIn } from './kind.ts';
import { findReviewersToTell, stopAsking, submissionReceived } from './notices.ts';
import { mayReview } from './policy.ts';

/** What lists show while work waits for review. */
const handedInPercent = 50;

const withheld = { text: '', link: '', files: [], feedback: '' };

export async function getProjectCard(ctx: UserContext, { id }: { id: number }) {
  const card = await openCard(ctx, id, 'project');
  const history = await findHistory(ctx, id, ctx.actor.id);
  const enrolment = await findEnrolment(ctx, ctx.actor.id, id);

  const actions: contract.ProjectCard['actions'] = [];
  if (mayTake(ctx, card) && !enrolment?.isFinished)
    actions.push(history[0]?.state === 'pending' ? 'withdraw' : 'submit');

  let waitingCount = 0;
  if (card.publishedAt && mayReview(ctx, card)) {
    actions.push('review');
    ({ waitingCount } = await selectSubmissions(ctx, id)
      .select(sql<number>`count(*)`.as('waitingCount'))
      .where('state', '=', 'pending')
      .where('personId', '<>', ctx.actor.id)
      .executeTakeFirstOrThrow());
  }

  return {
    requires: projectIn(card.parts).requires,
    submissions: history.map((one) =>
      isProxy(ctx.actor.standing) ? { ...one, ...withheld } : one,
    ),
    waitingCount,
    actions,
  };
}

export function submitWork(outer: UserContext, input: CheckedInput<typeof contract.submitWork>) {
  const { id: cardId, text, link } = input;
  const fileIds = [...new Set(input.fileIds)];
  return transaction(outer, async (ctx) => {
    const { card, enrolment } = await startCard(ctx, cardId, 'project');
    if (enrolment.isFinished) throw new Problem('alreadyCompleted');

    const given = { text, link, files: fileIds };
    const missing = projectIn(card.parts)
      .requires.filter((piece) => given[piece].length === 0)
      .map((piece) => fieldError(piece === 'files' ? 'fileIds' : piece, 'required'));
    if (missing.length > 0) throw new Problem('invalidInput', {}, missing);
    if (Object.values(given).every(({ length }) => length === 0))
      throw new Problem('submissionEmpty');

    const inserted = await ctx.db
      .insertInto('submissions')
      .values({
        enrolmentId: enrolment.id,
        cardVersion: found(card.publishedVersion ?? undefined, 'cardNotPublished'),
        state: 'pending',
        text,
        link,
        fileIds: jsonb(fileIds),
        submittedAt: ctx.clock.now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    const { id } = found(inserted, 'submissionWaiting');

    const files = await attachFiles(ctx, { kind: 'submission', id }, fileIds);
    const blocked = files.find(({ availability }) => availability === 'blocked');
    if (blocked) throw new Problem('submissionFileBlocked', { name: blocked.name });

    await setPercent(ctx, enrolment.id, handedInPercent);
    await notify(ctx, submissionReceived, {
      key: id,
      to: await findReviewersToTell(ctx, card),
      params: { cardId, name: await actorName(ctx), title: card.title },
      path: `${paths.submissions(card)}?submission=${id}`,
    });
    return { id };
  });
}

export function withdrawSubmission(
  outer: UserContext,
  { id, submissionId }: { id: number; submissionId: number },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    // A review takes the same lock, so only one of the two happens.
    const { enrolment } = await startCard(ctx, id, 'project');
    const { personId, state } = await findSubmission(ctx, id, submissionId);
    if (personId !== ctx.actor.id) throw new Problem('notFound');
    if (state !== 'pending') throw new Problem('submissionNotWaiting');

    await ctx.db
      .updateTable('submissions')
      .set({ state: 'withdrawn' })
      .where('id', '=', submissionId)
      .execute();
    await setPercent(ctx, enrolment.id, 0);
    await stopAsking(ctx, submissionId);
  });
}
