import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/submissions.ts';
import {
  findEditableCard,
  findPublishedFields,
  idsEverAt,
  mayOpenCard,
} from '#modules/content/api.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { colleague } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { findHistory, findSubmission, selectSubmissions } from './history.ts';
import { findReviewedCard } from './policy.ts';

/** Each current learner's latest submission. What was withdrawn is theirs alone again. */
const selectLatest = (ctx: Context, cardId: number) =>
  selectSubmissions(ctx, cardId)
    .where('enrolment.isCurrent', '=', true)
    .where('submission.state', '<>', 'withdrawn')
    .where(
      sql<boolean>`not exists (
        select from submissions later
        where later.enrolment_id = submission.enrolment_id and later.id > submission.id and later.state <> 'withdrawn')`,
    );

export async function getReviewDesk(ctx: Context, { id }: { id: string }) {
  const card = await findReviewedCard(ctx, id);
  const counts = await selectLatest(ctx, card.id)
    .select(
      (['pending', 'returned', 'approved'] as const).map((state) =>
        sql<number>`count(*) filter (where state = ${state})`.as(state),
      ),
    )
    .executeTakeFirstOrThrow();
  return { card: { ...card, mayOpen: await mayOpenCard(ctx, card) }, counts };
}

export async function listSubmissions(
  ctx: Context,
  { id, q, state, ...paging }: CheckedInput<typeof contract.listSubmissions>,
) {
  await findReviewedCard(ctx, id);
  let query = selectLatest(ctx, id)
    .innerJoin('people as person', 'person.id', 'enrolment.personId')
    .leftJoin('people as reviewer', 'reviewer.id', 'submission.reviewerId')
    .select(['submission.id', 'submission.state', 'submittedAt', 'score'])
    .select([namedOrNull('reviewer').as('reviewer'), colleague.as('learner')])
    .where(matchesSearch('person.search', q));
  if (state) query = query.where('submission.state', '=', state);
  return pageFrom(query.orderBy(sql`reviewed_at desc nulls first, submission.id`), paging);
}

export async function getSubmission(
  ctx: UserContext,
  { id, submissionId }: { id: number; submissionId: number },
) {
  const card = await findReviewedCard(ctx, id);
  const { personId, cardVersion } = await findSubmission(ctx, id, submissionId);
  const history = (await findHistory(ctx, id, personId)).filter(
    ({ state }) => state !== 'withdrawn',
  );
  const submission = found(history.find((one) => one.id === submissionId));
  const isOwn = personId === ctx.actor.id;
  const mayDecide = submission.state === 'pending' && !isOwn && isInOwnName(ctx) && !card.isDeleted;

  return {
    ...submission,
    learner: await ctx.db
      .selectFrom('people')
      .select(['id', 'name', 'jobTitle'])
      .where('id', '=', personId)
      .executeTakeFirstOrThrow(),
    brief: found(await findPublishedFields(ctx, id, cardVersion)).body,
    earlier: history.filter((one) => one.id < submissionId),
    isOwn,
    actions: mayDecide ? ['decide' as const] : [],
  };
}

export async function listNamedReviewers(ctx: Context, { id }: { id: number }) {
  await findEditableCard(ctx, id);
  const items = await ctx.db
    .selectFrom('people')
    .select(['id', 'name'])
    .where('id', 'in', idsEverAt(id, 'project.reviewerIds[*]'))
    .execute();
  return { items };
}
