import { sql } from 'kysely';
import type { Gates } from '#contract/card-terms.ts';
import type { GateStatus } from '#contract/gates.ts';
import { approversOf, namesOf } from '#modules/approvals/api.ts';
import { openCard } from '#modules/content/api.ts';
import { findProgress, isInOwnName } from '#modules/learning/api.ts';
import type { UserContext } from '#platform/context.ts';
import { isCardGate, isEntryGate, type ApprovalGate, type Gate } from '#rules/gates.ts';
import { findGateEvidence } from './evidence.ts';
import { isPassable } from './reach-gate.ts';
import { namedIn } from './requests.ts';
import { findStanding, type Standing } from './standing.ts';

async function describeApproval(
  ctx: UserContext,
  gate: ApprovalGate,
  gates: Gates,
  standing: Standing,
) {
  const named = sql`${gates[gate] && namedIn(gates[gate])}::bigint[]`;
  const { approvers } = await ctx.db
    .selectNoFrom(namesOf(approversOf(ctx.actor.id, named)).as('approvers'))
    .executeTakeFirstOrThrow();
  const latest = standing.requestOf(gate);
  const request =
    latest && latest.state !== 'withdrawn' ? { ...latest, state: latest.state } : null;
  return { approvers, request };
}

async function describeStep(ctx: UserContext, gate: Gate, gates: Gates, standing: Standing) {
  const isApproval = gate === 'enrolmentApproval' || gate === 'completionApproval';
  const { approvers = [], request = null } = isApproval
    ? await describeApproval(ctx, gate, gates, standing)
    : {};
  const statements: Partial<Record<Gate, string>> = {
    signature: gates.signature?.meaning,
    acknowledgement: gates.acknowledgement?.statement,
  };

  let state: GateStatus['steps'][number]['state'] = standing.isDue(gate) ? 'due' : 'ahead';
  if (request?.state === 'pending') state = 'waiting';
  if (!standing.pending.includes(gate)) state = 'passed';
  return {
    gate,
    state,
    approvers,
    request,
    cards: (isCardGate(gate) ? standing.cardsOf(gate) : []).map((card) => ({
      card: card.isOpen ? card : null,
      isDone: card.completion !== null,
    })),
    statement: statements[gate] ?? '',
    questions: (gate === 'evaluation' && gates.evaluation?.questions) || [],
    passedAt: standing.passOf(gate)?.passedAt ?? null,
  };
}

/** The same facts, under the names that other learning platforms' clients know. */
async function findWorkflows(ctx: UserContext, cardId: number, { applying, pending }: Standing) {
  const { state, percent, isHeld } = await findProgress(ctx, ctx.actor.id, cardId);
  const has = (gate: Gate) => applying.includes(gate);
  const lacks = (gate: Gate) => pending.includes(gate);
  const statuses = {
    not_started: 'NOT_STARTED',
    in_progress: isHeld ? 'PENDING' : 'IN_PROGRESS',
    completed: 'COMPLETED',
  } as const;
  return {
    lmsWorkflows: {
      hasPrerequisites: has('prerequisites'),
      userHasIncompletePrerequisites: lacks('prerequisites'),
      hasRequiredPrework: has('preWork'),
      userHasIncompleteRequiredPreWork: lacks('preWork'),
      requiresApprovalsForUser: has('enrolmentApproval'),
      hasRequiredPostwork: has('postWork'),
      eSignRequiredForUser: has('signature'),
      hasRequiredEvaluations: has('evaluation'),
      isCompletionAcknowledgmentRequired: has('acknowledgement'),
      requiresCompletionApprovalsForUser: has('completionApproval'),
    },
    transcriptData: {
      prerequisitesPending: lacks('prerequisites'),
      requiredPreworkPending: lacks('preWork'),
      approvalPending: lacks('enrolmentApproval'),
      requiredPostworkPending: lacks('postWork'),
      eSignPending: lacks('signature'),
      evaluationPending: lacks('evaluation'),
      completionAcknowledgementPending: lacks('acknowledgement'),
      completionApprovalPending: lacks('completionApproval'),
      hasTranscript: state !== 'not_started',
      contentStatus: statuses[state],
      completionState: state,
      completedPercentage: percent,
    },
  };
}

export async function getGates(ctx: UserContext, { id }: { id: number }) {
  const card = await openCard(ctx, id);
  const standing = await findStanding(ctx, ctx.actor.id, card);
  const { enrolment, applying, pending } = standing;

  const steps = [];
  for (const gate of enrolment?.completedAt ? [] : applying)
    steps.push(await describeStep(ctx, gate, card.terms.gates, standing));
  const unfinished = pending.some(isEntryGate) ? ('ahead' as const) : ('due' as const);
  return {
    steps,
    evidence: enrolment?.completedAt ? await findGateEvidence(ctx, enrolment.id) : [],
    content: enrolment?.isFinished ? ('passed' as const) : unfinished,
    mayAct: isInOwnName(ctx) && isPassable(card, standing),
    ...(await findWorkflows(ctx, id, standing)),
  };
}
