import { sql, type RawBuilder } from 'kysely';

type Moment = [time: number, tieBreak: number];

/**
 * When a row of `completions` was earned, for comparing. Ids alone would not tell, since history can be imported. Those of one
 * imported day share their moment, and an item then counts as before its whole.
 */
export const momentOf = (table: string) => {
  const row = sql.table(table);
  return sql<Moment>`array[
    (extract(epoch from ${row}.completed_at) * 1000)::float8,
    case when ${row}.source in ('imported', 'by_hand') then 0 else ${row}.id end
  ]`;
};

/**
 * The moment at which a person last completed an outline, or null. A void completion counts if its items earned it, or they would
 * earn it again at once. Its author has none, or anyone could take a quiz again, knowing its answers, by retraining a pathway of their own.
 * One with a certificate is the exception: few may offer one, and renewing it must take work.
 */
export const lastEarned = (outline: string, person: RawBuilder<unknown> | number) =>
  sql<Moment | null>`(
    select max(${momentOf('earlier')}) from completions earlier
    where card_id = ${sql.table(outline)}.id and person_id = ${person}
      and (person_id <> ${sql.table(outline)}.author_id or jsonb_typeof(${sql.table(outline)}.terms -> 'certificate') = 'object')
      and (source = 'rolled_up' or exists (select from standing_completions where id = earlier.id))
  )`;

/** As PostgreSQL compares them. */
export const isAfter = (moment: Moment, other: Moment | null) =>
  !other || (moment[0] - other[0] || moment[1] - other[1]) > 0;
