import { explanation as explanationSchema } from '#contract/matching.ts';
import { explainMatch } from '#modules/matching/api.ts';
import { requirementsOf } from '#modules/opportunities/api.ts';
import { findHeldSkills } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import {
  isIn,
  offeredReasons,
  openStates,
  placeHoldingStates,
  transitionsFrom,
  waitingStates,
  type ApplicationState,
  type EndReason,
} from '#rules/applications.ts';
import { askForRelease } from './ask-release.ts';
import { startIfDue } from './follow-changes.ts';
import { tellOfMove } from './notices.ts';
import {
  findCandidate,
  isFull,
  obstacleToApplying,
  obstacleToInviting,
  positionOf,
  type Candidate,
  type Opportunity,
} from './policy.ts';
import { recordMoves } from './record-moves.ts';
import { isReleaseRequired } from './settings.ts';

export interface Move {
  to: ApplicationState;
  party: keyof typeof offeredReasons;
  reason?: EndReason;
  comment: string;
}

/** Every move that a person makes comes through here, under the opportunity's lock. It returns the application's id. */
export async function makeMove(
  ctx: Context,
  opportunity: Opportunity,
  personId: number,
  move: Move,
): Promise<number> {
  const { to, party, comment } = move;
  const candidate = await findCandidate(ctx, opportunity, personId);
  if (!candidate) throw invalidField('personIds', 'unknownItem');
  const before = await ctx.db
    .selectFrom('applications')
    .select(['id', 'state', 'awaitedState'])
    .where('opportunityId', '=', opportunity.id)
    .where('personId', '=', personId)
    .executeTakeFirst();
  const from = before?.state ?? null;

  const transition = transitionsFrom(positionOf(opportunity, before), party).find(
    (one) => one.to === to,
  );
  if (to === 'pendingconfirmation' && (!transition || candidate.isOwner || candidate.hasLeft))
    throw new Problem('cannotBeInvited', { name: candidate.name });
  if (!transition) throw new Problem('moveNotAllowed');
  const isEnd = to === 'rejected' || to === 'withdrawn';
  if (isEnd) checkReason(move);
  else checkWayOn(opportunity, candidate, from, move);

  const id = before?.id ?? (await addApplication(ctx, opportunity.id, personId));
  if (to === 'pendingconfirmation') await forgetEarlier(ctx, id);
  else if (party === 'applicant' && !isEnd && from !== 'approved')
    await keepMatch(ctx, id, opportunity.id, personId);

  const waits = transition.needsRelease && (await isReleaseRequired(ctx, opportunity.kind));
  const state = waits ? 'pending' : to;
  const moveId = await recordMoves(ctx, opportunity.id, [id], {
    state,
    awaitedState: waits ? to : null,
    party,
    reason: isEnd ? move.reason : null,
    comment,
  });
  const applicant = { applicationId: id, moveId, personId, name: candidate.name };
  await tellOfMove(ctx, opportunity, applicant, { from, state, party, comment });
  if (state === 'pending') await askForRelease(ctx, id);
  if (state === 'confirmed') await startIfDue(ctx, opportunity);
  return id;
}

function checkReason({ party, reason }: Move): void {
  const offered: readonly EndReason[] = offeredReasons[party];
  if (!reason) throw invalidField('reason', 'reasonNeeded');
  if (!offered.includes(reason))
    throw invalidField('reason', 'notAnOption', { options: offered.join(', ') });
}

/** What must hold besides the table, for a move that does not end the application. */
function checkWayOn(
  opportunity: Opportunity,
  candidate: Candidate,
  from: ApplicationState | null,
  { to, party }: Move,
): void {
  const { name, hasLeft, missingCertificate } = candidate;
  const title = missingCertificate?.title ?? '';
  if (!isIn(openStates, from)) {
    const obstacle =
      party === 'owner'
        ? obstacleToInviting(opportunity)
        : obstacleToApplying(opportunity, candidate);
    if (obstacle) throw new Problem(obstacle, { title });
  }
  if (hasLeft) throw new Problem('applicantHasLeft', { name });
  // It is asked for at each step up to a confirmed place, since it can lapse in between.
  if (missingCertificate && isIn(waitingStates, from))
    throw party === 'applicant'
      ? new Problem('certificateNeeded', { title })
      : new Problem('applicantLacksCertificate', { name, title });
  if (isIn(placeHoldingStates, to) && !isIn(placeHoldingStates, from) && isFull(opportunity))
    throw new Problem('noPlaceLeft');
}

/** Its first move gives it its state. */
async function addApplication({ db, clock }: Context, opportunityId: number, personId: number) {
  const now = clock.now();
  const { id } = await db
    .insertInto('applications')
    .values({ opportunityId, personId, state: 'applied', sentAt: now, movedAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** The person has agreed to nothing about a new invitation. */
async function forgetEarlier({ db, clock }: Context, id: number): Promise<void> {
  await db
    .updateTable('applications')
    .set({ score: null, explanation: null, isShared: false, sentAt: clock.now() })
    .where('id', '=', id)
    .execute();
}

async function keepMatch(ctx: Context, id: number, opportunityId: number, personId: number) {
  const requirements = await requirementsOf(ctx, opportunityId);
  const match = await explainMatch(ctx, requirements, await findHeldSkills(ctx, personId));
  const explanation = jsonb(explanationSchema.parse(match));
  await ctx.db
    .updateTable('applications')
    .set({ score: match.exactScore, explanation, sentAt: ctx.clock.now() })
    .where('id', '=', id)
    .execute();
}
