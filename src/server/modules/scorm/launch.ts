import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/scorm.ts';
import type { FoundCard } from '#modules/content/api.ts';
import { findReadable } from '#modules/files/api.ts';
import { setPercent, startCard } from '#modules/learning/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { playerPath } from '#platform/http/content-server.ts';
import { contentUrl } from '#platform/own-urls.ts';
import { found, Problem } from '#platform/problem.ts';
import { endAttempt, findAttempt, findState, noState, type Attempt } from './attempts.ts';
import { completeIfEarned } from './complete-attempt.ts';
import { scormIn } from './kind.ts';
import { findPackage } from './packages.ts';
import { saveRoute } from './save-attempt.ts';
import { filesPath } from './serve-file.ts';
import { filesToken, newWriterToken, stashOf } from './tokens.ts';

type Package = Awaited<ReturnType<typeof findPackage>>;

/** A launch that saves nothing. */
async function showing(ctx: UserContext, { id, course }: Package) {
  const origin = contentUrl(ctx.services.config, ctx.org);
  const { name, firstName, lastName, employeeId } = await ctx.db
    .selectFrom('people')
    .select(['name', 'firstName', 'lastName', 'employeeId'])
    .where('id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  return {
    course,
    playerUrl: new URL(playerPath, origin).href,
    filesUrl: new URL(filesPath(filesToken(ctx, id, ctx.actor.id)), origin).href,
    // Courses split the name at its comma to greet the learner.
    learner: {
      id: employeeId ?? `trellis-${ctx.actor.id}`,
      name: firstName && lastName ? `${lastName}, ${firstName}` : name,
    },
    state: noState,
    writer: null,
  };
}

export async function previewScorm(ctx: UserContext, { fileId }: { fileId: number }) {
  await findReadable(ctx, fileId);
  const shown = await showing(ctx, await findPackage(ctx, 'fileId', fileId));
  return { ...shown, mode: 'preview' as const };
}

async function beginAttempt(ctx: UserContext, card: FoundCard, enrolmentId: number, of: Package) {
  const now = ctx.clock.now();
  await setPercent(ctx, enrolmentId, 0);
  return ctx.db
    .insertInto('scormAttempts')
    .values({
      enrolmentId,
      packageId: of.id,
      itemCount: of.course.items.length,
      cardVersion: found(card.publishedVersion ?? undefined, 'cardNotPublished'),
      startedAt: now,
      savedAt: now,
      visitedAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Makes this visit the attempt's one writer. A save that is under way ends first, and any later one is refused. */
async function takeOver(
  ctx: UserContext,
  { id, cardVersion }: Attempt,
  laterVersion?: number | null,
) {
  const { token, hash } = newWriterToken(ctx, id);
  const attempt = await ctx.db
    .updateTable('scormAttempts')
    .set({ writerHash: hash, visitedAt: ctx.clock.now(), cardVersion: laterVersion ?? cardVersion })
    .set((eb) => ({ visit: eb('visit', '+', 1) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const stored: [number, number] = [attempt.storedVisit, attempt.storedNumber];
  const saveUrl = new URL(saveRoute.path, contentUrl(ctx.services.config, ctx.org)).href;
  return {
    state: await findState(ctx, attempt),
    writer: { token, saveUrl, stored, visit: attempt.visit, ...stashOf(ctx, id) },
  };
}

export function launchScorm(
  outer: UserContext,
  { id, startsOver }: CheckedInput<typeof contract.launchScorm>,
): Promise<contract.ScormLaunch> {
  return transaction(outer, async (ctx) => {
    const { card, enrolment } = await startCard(ctx, id, 'scorm');
    const { fileId, mayStartOver } = scormIn(card.parts);
    const latest = await findPackage(ctx, 'fileId', fileId ?? 0);
    let attempt = await findAttempt(ctx, enrolment.id);
    const isOfLatest = attempt?.packageId === latest.id;

    // The last visit may have met the rule, and been cut off before it could complete the card.
    if (
      enrolment.isFinished ||
      (attempt && (await completeIfEarned(ctx, attempt.id, attempt.savedAt)))
    ) {
      const state = attempt && isOfLatest ? await findState(ctx, attempt) : noState;
      return { ...(await showing(ctx, latest)), state, mode: 'review' };
    }

    // One that earned a result and left the card unfinished has had that result withdrawn.
    if (attempt && (startsOver || attempt.earnedAt)) {
      if (!attempt.earnedAt && isOfLatest && !mayStartOver) throw new Problem('scormNoFreshStart');
      await endAttempt(ctx, attempt.id);
      attempt = undefined;
    }
    attempt ??= await beginAttempt(ctx, card, enrolment.id, latest);

    const isLatest = attempt.packageId === latest.id;
    const played = isLatest ? latest : await findPackage(ctx, 'id', attempt.packageId);
    return {
      ...(await showing(ctx, played)),
      ...(await takeOver(ctx, attempt, isLatest ? card.publishedVersion : null)),
      mode: 'normal',
    };
  });
}
