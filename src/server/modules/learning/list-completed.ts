import { sql } from 'kysely';
import { cardSummary } from '#modules/content/api.ts';
import type { UserContext } from '#platform/context.ts';
import { prepared } from '#platform/db/kysely.ts';
import { preparedQuery } from '#platform/db/prepared-query.ts';
import type { Paging } from '#platform/db/sql.ts';
import { progressValue } from './progress.ts';

const selectPage = preparedQuery<{ personId: number; skipped: number; size: number }>()(
  (db, param) =>
    db
      .selectFrom(
        sql<{ cardId: number; total: number }>`(
        select *, count(*) over () as total from enrolments
        where person_id = ${param('personId')} and is_current and coalesce(completed_at, outdated_completion_at) is not null
          and not exists (select from cards where id = card_id and course_id is not null)
        order by active_at desc nulls last, card_id desc offset ${param('skipped')} limit ${param('size')}
      )`.as('enrolment'),
      )
      .modifyFront(prepared)
      .innerJoin('cards as card', 'card.id', 'enrolment.cardId')
      .select([cardSummary.as('card'), progressValue.as('progress'), 'total'])
      .orderBy(sql`enrolment.active_at desc nulls last, card.id desc`),
);

/** What `listCards` gives for all that is completed, latest first, reading only the cards on the page. Undefined if that page is empty. */
export async function listCompleted({ db, actor }: UserContext, { page, pageSize }: Paging) {
  const skipped = (page - 1) * pageSize;
  const rows = await selectPage(db, { personId: actor.id, skipped, size: pageSize });
  const items = rows.map(({ card, progress }) => ({ ...card, progress }));
  return rows[0] && { items, total: rows[0].total };
}
