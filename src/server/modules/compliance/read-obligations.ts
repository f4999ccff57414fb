import { sql, type RawBuilder } from 'kysely';
import type { UserContext } from '#platform/context.ts';
import { inBulk } from '#platform/db/bulk.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { withObligations, type Selection } from './obligations.ts';
import { isChosen, mightBeChosen, placesOn } from './places.ts';
import { isReadable, seesEveryone } from './policy.ts';
import type { View } from './view.ts';

/** Up to this many people, looking each one up is quicker than reading everyone's history. */
const few = 2000;

/** The people whom a report is about, if they are few, as in a team or a department. */
async function findFew(ctx: UserContext, view: View, selection: Selection) {
  const conditions = mightBeChosen(view, selection);
  if (!seesEveryone(ctx)) conditions.push(isReadable(ctx, 'id'));
  if (conditions.length === 0) return undefined;
  const candidates = await sql<{ id: number }>`
    select id from people where ${sql.join(conditions, sql` and `)} limit ${few + 1}
  `.execute(ctx.db);
  if (candidates.rows.length > few) return undefined;

  const ids = candidates.rows.map(({ id }) => id);
  const { rows } = await sql<{ personId: number }>`
    select person_id from ${placesOn(view, isAnyOf('personId', ids))} place where ${isChosen(ctx, view, selection)}
  `.execute(ctx.db);
  return rows.map(({ personId }) => personId);
}

/**
 * Runs the statement that `withObligations` starts and `rest` ends. For many people the planner cannot tell how many rows each
 * step gives, and a loop that it chose for a few would take hours for all.
 */
export async function readObligations<Row>(
  ctx: UserContext,
  view: View,
  selection: Selection,
  rest: (isFew: boolean) => RawBuilder<Row>,
) {
  const personIds = await findFew(ctx, view, selection);
  const { cardId, assignmentId, priority } = selection;
  const chosen = personIds ? { personIds, cardId, assignmentId, priority } : selection;
  const statement = sql<Row>`${withObligations(ctx, view, chosen)}, ${rest(Boolean(personIds))}`;
  const read = async ({ db }: UserContext) => (await statement.execute(db)).rows;
  return personIds ? read(ctx) : inBulk(ctx, read);
}
