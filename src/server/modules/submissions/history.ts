import { findFiles } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { namedOrNull } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';

export const selectSubmissions = (ctx: Context, cardId: number) =>
  ctx.db
    .selectFrom('submissions as submission')
    .innerJoin('enrolments as enrolment', 'enrolment.id', 'submission.enrolmentId')
    .where('enrolment.cardId', '=', cardId);

export async function findSubmission(ctx: Context, cardId: number, id: number) {
  const submission = await selectSubmissions(ctx, cardId)
    .select(['submission.id', 'state', 'personId', 'enrolmentId', 'cardVersion'])
    .where('submission.id', '=', id)
    .executeTakeFirst();
  return found(submission);
}

/** All that someone has handed in for a card, in any cycle, latest first. */
export async function findHistory(ctx: Context, cardId: number, personId: number) {
  const rows = await selectSubmissions(ctx, cardId)
    .leftJoin('people as reviewer', 'reviewer.id', 'submission.reviewerId')
    .selectAll('submission')
    .select(namedOrNull('reviewer').as('reviewer'))
    .where('enrolment.personId', '=', personId)
    .orderBy('submission.id', 'desc')
    .execute();
  const files = await findFiles(ctx, [...new Set(rows.flatMap(({ fileIds }) => fileIds))]);
  return rows.map((row) => ({
    ...row,
    files: row.fileIds.flatMap((fileId) => files.filter(({ id }) => id === fileId)),
  }));
}
