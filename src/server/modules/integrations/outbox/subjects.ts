import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { publicUrl } from '#platform/own-urls.ts';
import { paths } from '#rules/paths.ts';

export const siteOf = ({ services, org }: Context) => publicUrl(services.config, org.host).origin;

export const findPeople = ({ db }: Context, ids: number[]) =>
  db
    .selectFrom('people')
    .select(['id', 'employeeId', 'email', 'firstName', 'lastName', 'status'])
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .execute();

export async function findCards(ctx: Context, ids: number[]) {
  const cards = await ctx.db
    .selectFrom('cards')
    .select(['id', 'slug', 'cardType', 'title', 'language', 'status', 'courseId'])
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .execute();
  return cards.map(({ slug, ...card }) => ({
    ...card,
    url: siteOf(ctx) + paths.card({ slug, cardType: card.cardType }),
  }));
}

async function withPersonAndCard<Row extends { personId: number; cardId: number }>(
  ctx: Context,
  rows: Row[],
) {
  const idsIn = (key: 'personId' | 'cardId') => rows.map((row) => row[key]);
  const people = await findPeople(ctx, idsIn('personId'));
  const cards = await findCards(ctx, idsIn('cardId'));
  return rows.flatMap(({ personId, cardId, ...row }) => {
    const person = people.find(({ id }) => id === personId);
    const card = cards.find(({ id }) => id === cardId);
    return person && card ? [{ ...row, person, card }] : [];
  });
}

export async function findStarts(ctx: Context, ids: number[]) {
  const rows = await ctx.db
    .selectFrom('enrolments')
    .select(['id as enrolmentId', 'personId', 'cardId', 'startedAt'])
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .execute();
  return withPersonAndCard(ctx, rows);
}

/** As they were first recorded, since each correction has a message of its own. */
export async function findCompletions(ctx: Context, ids: number[]) {
  const rows = await ctx.db
    .selectFrom('completions')
    .select(['id as completionId', 'enrolmentId', 'personId', 'cardId', 'source'])
    .select(['completedAt', 'creditMinutes', sql<number | null>`score::float8`.as('score')])
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .execute();
  return withPersonAndCard(ctx, rows);
}

export async function findCorrections(ctx: Context, ids: number[]) {
  const rows = await ctx.db
    .selectFrom('completionCorrections as correction')
    .innerJoin('completions', 'completions.id', 'completionId')
    .select(['completionId', 'enrolmentId', 'personId', 'cardId', 'source'])
    .select([
      'correction.completedAt',
      'correction.creditMinutes',
      sql<number | null>`correction.score::float8`.as('score'),
      'correction.id as correctionId',
      sql<number | null>`(
        select max(id) from completion_corrections where completion_id = correction.completion_id and id < correction.id
      )`.as('formerCorrectionId'),
      'correctedAt',
      'isVoid',
    ])
    .where(isAnyOf('correction.id', ids))
    .orderBy('correction.id')
    .execute();
  return withPersonAndCard(ctx, rows);
}

export async function findDuties(ctx: Context, ids: number[]) {
  const rows = await ctx.db
    .selectFrom('duties')
    .innerJoin('assignments', 'assignments.id', 'assignmentId')
    .select(['assignmentId', 'personId', 'duties.cardId', 'cycle', 'priority'])
    .select(['duties.dueDate', 'dueAt', 'duties.createdAt as assignedAt'])
    .where(isAnyOf('duties.id', ids))
    .orderBy('duties.id')
    .execute();
  return withPersonAndCard(ctx, rows);
}

/** Who got or finished which place, and nothing that anyone wrote. */
export async function findPlacements(ctx: Context, ids: number[]) {
  const rows = await ctx.db
    .selectFrom('applicationMoves as move')
    .innerJoin('applications', 'applications.id', 'applicationId')
    .innerJoin('opportunities', 'opportunities.id', 'opportunityId')
    .select([
      'applicationId',
      'personId',
      'move.movedAt',
      'opportunityId',
      'kind',
      'title',
      'reference',
    ])
    .where(isAnyOf('move.id', ids))
    .orderBy('move.id')
    .execute();
  const people = await findPeople(
    ctx,
    rows.map(({ personId }) => personId),
  );
  return rows.map(({ applicationId, movedAt, personId, opportunityId, ...opportunity }) => ({
    applicationId,
    movedAt,
    person: people.find(({ id }) => id === personId),
    opportunity: { id: opportunityId, ...opportunity },
  }));
}
