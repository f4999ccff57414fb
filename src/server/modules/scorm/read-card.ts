import type { ScormCard } from '#contract/scorm.ts';
import { findSavedFields, openCard } from '#modules/content/api.ts';
import { findEnrolment, findHindrance, mayTake } from '#modules/learning/api.ts';
import type { UserContext } from '#platform/context.ts';
import { findAttempt, outcomeOf } from './attempts.ts';
import { scormIn } from './kind.ts';
import { findPackage } from './packages.ts';

export async function getScormCard(ctx: UserContext, { id }: { id: number }) {
  const card = await openCard(ctx, id, 'scorm');
  const { fileId, rule, launch, mayStartOver } = scormIn(card.parts);
  const latest = fileId ? await findPackage(ctx, 'fileId', fileId) : undefined;
  const enrolment = await findEnrolment(ctx, ctx.actor.id, id);
  const found = enrolment && (await findAttempt(ctx, enrolment.id));
  // One whose result was withdrawn is over, and the next launch starts afresh.
  const attempt = found?.earnedAt && !enrolment?.isFinished ? undefined : found;
  const isOfOlderVersion = attempt !== undefined && attempt.packageId !== latest?.id;

  function actions(): ScormCard['actions'] {
    if (enrolment?.isFinished) return ['review'];
    if (!attempt) return ['start'];
    return mayStartOver || isOfOlderVersion ? ['resume', 'start_over'] : ['resume'];
  }
  const mayOpen = mayTake(ctx, card) && !(await findHindrance(ctx, ctx.actor.id, card, 'start'));

  return {
    rule,
    launch,
    passMark: latest?.report.passMark ?? null,
    parts: latest?.report.items.length ?? 0,
    attempt: attempt ? { ...attempt, outcome: outcomeOf(attempt), isOfOlderVersion } : null,
    actions: mayOpen ? actions() : [],
    previewFileId: card.mayEdit ? scormIn(await findSavedFields(ctx, id)).fileId : null,
  };
}
