import { sql } from 'kysely';
import { findCard, isOpenTo } from '#modules/content/api.ts';
import { findEnrolment } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import type { Job, NotificationKind } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { outlineOf } from './prepare-outline.ts';
import { findOpenWeeks } from './weeks.ts';

export const weekOpened: NotificationKind<{ cardId: number; title: string; week: number }> = {
  key: 'weekOpened',
  mail: 'immediate',
  async stillHolds(ctx, personId, { cardId }) {
    const enrolment = await findEnrolment(ctx, personId, cardId);
    return enrolment?.completedAt === null && (await findCard(ctx, cardId)).isLive;
  },
};

/** Tells each person of the latest week that has opened for them, so after an outage they get one notice and not several. */
async function announce(ctx: Context, cardId: number): Promise<void> {
  const now = ctx.clock.now();
  const card = await findCard(ctx, cardId);
  const outline = outlineOf(card.parts);
  // An empty week is a break.
  const open = findOpenWeeks(outline, now).filter(
    ({ week }) => outline.sections[week]?.items.length,
  );

  const { rows } = await sql<{ week: number; personIds: number[] }>`
    with due as (
      select whole.id, whole.person_id, max(input.week) as week
      from enrolments whole
      join cards card on card.id = whole.card_id
      join ${inputRows(open, { week: 'integer', startedBefore: 'timestamptz' })} on whole.started_at < input.started_before
      left join outline_places place on place.enrolment_id = whole.id
      where card.id = ${cardId} and whole.is_current and whole.completed_at is null and ${isOpenTo(sql`whole.person_id`)}
      group by whole.id, place.announced_week having max(input.week) is distinct from place.announced_week
    ),
    noted as (
      insert into outline_places (enrolment_id, announced_week) select id, week from due
      on conflict (enrolment_id) do update set announced_week = excluded.announced_week
    )
    select week, jsonb_agg(person_id) as person_ids from due group by week
  `.execute(ctx.db);

  for (const { week, personIds } of rows) {
    await notify(ctx, weekOpened, {
      key: `${cardId} ${week} ${now.toISOString().slice(0, 10)}`,
      to: personIds,
      params: { cardId, title: card.title, week: week + 1 },
      path: paths.card(card),
    });
  }
}

export const announceWeeks: Job = {
  name: 'outlines.announce-weeks',
  // Some zones start their day on a quarter of an hour.
  schedule: '*/15 * * * *',
  async run(outer) {
    const journeys = await outer.db
      .selectFrom('cards')
      .select('id')
      .where('cardType', '=', 'journey')
      .where('status', '=', 'published')
      .where(sql`parts -> 'outline' ->> 'pace'`, '<>', 'self_paced')
      .execute();
    for (const { id } of journeys) await transaction(outer, (ctx) => announce(ctx, id));
  },
};
