import { sql } from 'kysely';
import { isVisibleChannel } from '#modules/channels/api.ts';
import { isVisibleCard } from '#modules/content/api.ts';
import type { UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import type { ItemType } from '#rules/analytics.ts';

/** Content for chosen people is counted for everyone, and named only for those who may open it. */
function namesOf(ctx: UserContext, type: ItemType | 'unit' | 'location') {
  const isNamed = sql`(card.is_record_only or ${isVisibleCard(ctx)} or (card.audience <> 'chosen' and card.course_id is null))`;
  return {
    unit: sql`select id, name from org_units`,
    location: sql`select id, name from locations`,
    card: sql`select id, title as name from cards card where ${isNamed}`,
    lesson: sql`select card.id, concat_ws(' › ', course.title, card.title) as name
      from cards card left join cards course on course.id = card.course_id where ${isNamed}`,
    assignment: sql`select assignments.id, title as name from assignments join cards card on card.id = card_id where ${isNamed}`,
    channel: sql`select id, name from channels channel where ${isVisibleChannel(ctx)}`,
    skill: sql`select id, name from skills`,
    role: sql`select id, title as name from job_roles`,
    opportunity: sql`select id, title as name from opportunities`,
    search: sql`select id, text as name from missed_searches`,
  }[type];
}

export async function findLabels(
  ctx: UserContext,
  type: ItemType | 'unit' | 'location' | undefined,
  ids: number[],
) {
  if (!type || ids.length === 0) return new Map<number, string>();
  const { rows } = await sql<{ id: number; name: string }>`
    select * from (${namesOf(ctx, type)}) as named where ${isAnyOf('id', [...new Set(ids)])}
  `.execute(ctx.db);
  return new Map(rows.map(({ id, name }) => [id, name]));
}

export async function findPeople({ db }: UserContext, ids: number[]) {
  const people = await db
    .selectFrom('people')
    .leftJoin('orgUnits as unit', 'unit.id', 'people.unitId')
    .select(['people.id', 'people.name', 'employeeId', 'unit.name as unit'])
    .where(isAnyOf('people.id', [...new Set(ids)]))
    .execute();
  return new Map(people.map((person) => [person.id, person]));
}
