import { z } from 'zod';
import type * as contract from '#contract/course-sources.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { findCard, openCard } from '#modules/content/api.ts';
import {
  ensureEnrolment,
  findHindrance,
  findProgress,
  recordCompletion,
  setPercent,
  startCard,
} from '#modules/learning/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { fetchOutside } from '#platform/outgoing/fetch.ts';
import { found, Problem } from '#platform/problem.ts';

const share = z.number().min(0).max(100);

/** What a source says of one person and course, whether it was asked or not. */
export const progressReport = z.object({
  percent: share.nullish(),
  completed: z.boolean().default(false),
  score: share.nullish(),
  completedAt: z.iso.datetime({ offset: true }).nullish(),
});

async function lastRetrainingOf({ db }: Context, cardId: number): Promise<Date | null> {
  const { at } = await db
    .selectFrom('cardVersions')
    .select((eb) => eb.fn.max('publishedAt').as('at'))
    .where('cardId', '=', cardId)
    .where('change', '=', 'retraining')
    .executeTakeFirstOrThrow();
  return at;
}

export function applyReport(
  outer: Context,
  personId: number,
  cardId: number,
  { percent, completed, score, completedAt }: z.output<typeof progressReport>,
) {
  return transaction(outer, async (ctx) => {
    const enrolment = await ensureEnrolment(ctx, personId, cardId);
    const { outdatedCompletionAt } = await findProgress(ctx, personId, cardId);
    // After retraining, the source still remembers the first time. Only a later completion counts.
    const since = outdatedCompletionAt ? enrolment.startedAt : await lastRetrainingOf(ctx, cardId);
    const isOld = completedAt ? since && new Date(completedAt) < since : outdatedCompletionAt;
    if (completed && !isOld)
      await recordCompletion(ctx, { personId, cardId, score, source: 'external' });
    if (!completed && typeof percent === 'number')
      await setPercent(ctx, enrolment.id, Math.min(percent, 99));
    return findProgress(ctx, personId, cardId);
  });
}

export const selectCourses = ({ db }: Context) =>
  db
    .selectFrom('externalCourses')
    .innerJoin('courseSources', 'courseSources.id', 'sourceId')
    .select([
      'cardId',
      'sourceId',
      'externalId',
      'launchUrl',
      'name',
      'tracking',
      'progressUrl',
      'sealedToken',
    ]);

async function findCourse(ctx: Context, cardId: number) {
  await openCard(ctx, cardId, 'external_course');
  return found(
    await selectCourses(ctx).where('cardId', '=', cardId).executeTakeFirst(),
    'cardNotAvailable',
  );
}

async function fillAddress(ctx: UserContext, template: string, course: string) {
  const person = await ctx.db
    .selectFrom('people')
    .select(['email', 'employeeId'])
    .where('id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  const values: Record<string, string | null> = { ...person, course };
  let isWhole = true;
  const url = template.replaceAll(/\{(course|email|employeeId)\}/g, (_, name: string) => {
    isWhole &&= Boolean(values[name]);
    return encodeURIComponent(values[name] ?? '');
  });
  return { url, isWhole };
}

export async function getExternalCourse(ctx: UserContext, { id }: { id: number }) {
  const { sourceId, externalId, name, tracking, launchUrl } = await findCourse(ctx, id);
  const card = await findCard(ctx, id);
  const hindrance = !card.mayEdit && (await findHindrance(ctx, ctx.actor.id, card, 'start'));
  if (hindrance) throw hindrance;
  return {
    tracking,
    eclId: `${sourceId}:${externalId}`,
    eclSourceTypeName: name,
    launchUrl: (await fillAddress(ctx, launchUrl, externalId)).url,
  };
}

export function confirmExternalCourse(outer: UserContext, { id: cardId }: { id: number }) {
  return transaction(outer, async (ctx) => {
    await startCard(ctx, cardId, 'external_course');
    if ((await findCourse(ctx, cardId)).tracking !== 'self')
      throw new Problem('cardNotSelfCompleted');
    await recordCompletion(ctx, { personId: ctx.actor.id, cardId, source: 'self' });
    return findProgress(ctx, ctx.actor.id, cardId);
  });
}

/** The browser only says when to ask. What it is told comes from the source. */
export async function updateExternalProgress(
  ctx: UserContext,
  { user_id: personId, ecl_id: eclId }: CheckedInput<typeof contract.updateExternalProgress>,
) {
  if (personId !== ctx.actor.id) throw new Problem('forbidden');
  const [, sourceId = '0', externalId = ''] = /^(\d{1,15}):(.*)$/s.exec(eclId) ?? [];
  const { cardId, name, tracking, progressUrl, sealedToken } = found(
    await selectCourses(ctx)
      .where('sourceId', '=', Number(sourceId))
      .where('externalId', '=', externalId)
      .executeTakeFirst(),
    'cardNotAvailable',
  );
  const { isLive } = await openCard(ctx, cardId);
  const known = await findProgress(ctx, personId, cardId);
  if (tracking !== 'fetch' || !isLive || known.state !== 'in_progress') return known;

  const { url, isWhole } = await fillAddress(ctx, progressUrl, externalId);
  if (!isWhole) throw new Problem('sourceCannotIdentify', { name });
  const answer = await fetchOutside(ctx.services.config, url, {
    headers: {
      accept: 'application/json',
      ...(sealedToken && { authorization: `Bearer ${ctx.services.secrets.open(sealedToken)}` }),
    },
  });
  // The source has not met this person in this course yet.
  if (answer.status === 404) return known;
  if (!answer.ok) throw new Problem('sourceRefused', { name, status: answer.status });
  const report = progressReport.safeParse(await answer.json().catch(() => undefined));
  if (!report.success) throw new Problem('sourceUnreadable', { name });
  return applyReport(ctx, personId, cardId, report.data);
}
