import { sql } from 'kysely';
import type { Audience } from '#contract/assignments.ts';
import { getCard } from '#modules/content/api.ts';
import { reportsOf } from '#modules/people/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { byName, isAnyOf, pageFrom, type Paging } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { isInCharge } from './policy.ts';

export function listAssignablePeople(ctx: UserContext, { q, ...paging }: Paging & { q: string }) {
  let query = ctx.db
    .selectFrom('people as person')
    .select(['id', 'name', 'jobTitle', 'email'])
    .where(isInCharge(ctx))
    .where(matchesSearch('search', q));
  if (q) query = query.orderBy(matchesTitle('search', q), 'desc');
  return pageFrom(query.orderBy(byName('name')).orderBy('id'), paging);
}

/** Checks the card and the people named, and returns a condition on `people as person` for everyone whom it reaches. */
export async function checkAudience(ctx: UserContext, { cardId, personIds, reports }: Audience) {
  if ((await getCard(ctx, cardId)).status !== 'published') throw new Problem('cardNotPublished');

  const allowed = await ctx.db
    .selectFrom('people as person')
    .select('id')
    .where(isAnyOf('id', personIds))
    .where(isInCharge(ctx))
    .execute();
  if (allowed.length < new Set(personIds).size) {
    throw can(ctx, 'MANAGE_ASSIGNMENTS')
      ? invalidField('personIds', 'unknownItem')
      : new Problem('notYourReports');
  }

  const isReport = reports ? sql`person.id in ${reportsOf(ctx.actor.id, reports)}` : sql`false`;
  return sql<boolean>`(person.status <> 'left' and (${isAnyOf('person.id', personIds)} or ${isReport}))`;
}

/** How the audience divides, before anything is assigned. */
export async function previewAssignment(ctx: UserContext, audience: Audience) {
  const isReached = await checkAudience(ctx, audience);
  const isDone = sql`exists (select from completions where person_id = person.id and card_id = ${audience.cardId})`;
  const isOpen = sql`exists (select from obligations where person_id = person.id and card_id = ${audience.cardId} and status = 'open')`;
  return ctx.db
    .selectFrom('people as person')
    .select([
      sql<number>`count(*) filter (where not ${isDone} and not ${isOpen})`.as('assigned'),
      sql<number>`count(*) filter (where ${isOpen})`.as('alreadyAssigned'),
      sql<number>`count(*) filter (where ${isDone})`.as('alreadyCompleted'),
    ])
    .where(isReached)
    .executeTakeFirstOrThrow();
}
