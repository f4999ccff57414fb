import { sql } from 'kysely';
import { restartEnrolments } from '#modules/learning/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { endOfDay } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, inputRows, isAnyOf } from '#platform/db/sql.ts';
import type { Wanted } from '#rules/duties.ts';
import { dutiesOpened } from './events.ts';
import type { Decided, Subject } from './facts.ts';

const stateColumns = {
  status: 'text',
  dueDate: 'date',
  dueZone: 'text',
  dueAt: 'timestamptz',
  completionId: 'bigint',
} as const;

/** Deadlines are worked out here and not in SQL, because the database may not know a zone by the name that browsers use. */
async function deadlineMaker(ctx: Context) {
  const orgZone = await readSetting(ctx, orgTimeZone);
  const moments = new Map<string, string>();
  return ({ dueDate }: Wanted, zone: string | null) => {
    if (!dueDate) return {};
    const dueZone = zone ?? orgZone;
    const key = dueDate + dueZone;
    if (!moments.has(key)) moments.set(key, endOfDay(dueDate, dueZone).toISOString());
    return { dueZone, dueAt: moments.get(key) };
  };
}

/** Carries out decisions, with the same few statements for any number. The caller holds `lockLearningIn` for the card. */
export async function writeDuties(ctx: Context, { id, card }: Subject, decided: Decided[]) {
  const now = ctx.clock.now();
  const deadline = await deadlineMaker(ctx);

  const changed = decided.flatMap(({ duty, change, zone }) =>
    duty && change ? { ...change, ...deadline(change, zone), id: duty.id } : [],
  );
  if (changed.length > 0) {
    await sql`
      update duties set status = input.status, completion_id = input.completion_id, changed_at = ${now}, due_date = input.due_date,
        due_zone = case when duties.due_date = input.due_date then duties.due_zone else input.due_zone end,
        due_at = case when duties.due_date = input.due_date then duties.due_at else input.due_at end
      from ${inputRows(changed, { id: 'bigint', ...stateColumns })} where duties.id = input.id
    `.execute(ctx.db);
  }

  const followedIds = decided.flatMap(({ duty, add }) => (duty && add ? duty.id : []));
  if (followedIds.length > 0)
    await ctx.db
      .updateTable('duties')
      .set({ isLatest: false })
      .where(isAnyOf('id', followedIds))
      .execute();

  const added = decided.flatMap(({ personId, add, zone }) =>
    add ? { ...add, ...deadline(add, zone), personId } : [],
  );
  if (added.length > 0) {
    const inserting = sql`
      insert into duties (assignment_id, card_id, created_at, changed_at, person_id, cycle, counts_from, status, due_date, due_zone, due_at, completion_id)
      select ${id}, ${card.id}, ${now}, ${now}, input.*
      from ${inputRows(added, { personId: 'bigint', cycle: 'int', countsFrom: 'date', ...stateColumns })}
      returning case when status = 'open' then id end
    `;
    const dutyIds = (await idsFrom(ctx.db, inserting)).filter(Boolean);
    await dutiesOpened.publish(ctx, { dutyIds });
  }

  const restartIds = decided.flatMap(({ personId, mustRestart }) => (mustRestart ? personId : []));
  if (restartIds.length > 0) await restartEnrolments(ctx, card.id, restartIds);
}
