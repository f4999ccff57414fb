import { z } from 'zod';
import { cardTypes } from '#rules/cards.ts';
import { approvalGates, gateNames, highestRating } from '#rules/gates.ts';
import { openTo } from '#rules/standing.ts';
import { evaluationQuestion } from './card-terms.ts';
import { day, id, idParam, instant, named, nothing, pageOf, paging, text } from './common.ts';
import { confirmationMethods } from './confirmation.ts';
import { csvDownload, endpoint } from './endpoint.ts';
import { progressStates } from './learning.ts';

export const cardLink = z.object({
  id,
  slug: z.string(),
  cardType: z.enum(cardTypes),
  title: z.string(),
  durationMinutes: z.int().nullable(),
});

/** How one gate was passed. It is part of the permanent record. */
export const gateEvidence = z.object({
  gate: z.enum(gateNames),
  passedAt: instant,
  /** The card that was completed for it. */
  title: z.string().nullable(),
  /** Who approved, or the signer's name as it then was. */
  name: z.string().nullable(),
  /** What was signed or acknowledged, or what the approver said. */
  words: z.string(),
  /** How the signer showed who they were. */
  method: z.enum(confirmationMethods).nullable(),
});
export type GateEvidence = z.output<typeof gateEvidence>;

const gateStep = z.object({
  gate: z.enum(gateNames),
  /** `due` is with the learner, and `waiting` is with an approver. */
  state: z.enum(['passed', 'due', 'waiting', 'ahead']),
  /** `card` is null for one that is closed to the learner. */
  cards: z.array(z.object({ card: cardLink.nullable(), isDone: z.boolean() })),
  /** Any one of them can decide. With none, it is for those who manage records. */
  approvers: z.array(named),
  /** The latest, unless it was withdrawn. */
  request: z
    .object({
      state: z.enum(['pending', 'approved', 'declined']),
      requestedAt: instant,
      decidedAt: instant.nullable(),
      decidedBy: named.nullable(),
      comment: z.string(),
    })
    .nullable(),
  /** What is to be signed or acknowledged. */
  statement: z.string(),
  questions: z.array(evaluationQuestion),
  passedAt: instant.nullable(),
});
export type GateStep = z.output<typeof gateStep>;

const flags = <Name extends string>(...names: Name[]) => z.record(z.enum(names), z.boolean());

const gateStatus = z.object({
  /** Empty once the card is completed. `evidence` then says how. */
  steps: z.array(gateStep),
  evidence: z.array(gateEvidence),
  /** The card itself. */
  content: z.enum(['passed', 'due', 'ahead']),
  mayAct: z.boolean(),
  lmsWorkflows: flags(
    'hasPrerequisites',
    'userHasIncompletePrerequisites',
    'hasRequiredPrework',
    'userHasIncompleteRequiredPreWork',
    'requiresApprovalsForUser',
    'hasRequiredPostwork',
    'eSignRequiredForUser',
    'hasRequiredEvaluations',
    'isCompletionAcknowledgmentRequired',
    'requiresCompletionApprovalsForUser',
  ),
  transcriptData: z.object({
    prerequisitesPending: z.boolean(),
    requiredPreworkPending: z.boolean(),
    approvalPending: z.boolean(),
    requiredPostworkPending: z.boolean(),
    eSignPending: z.boolean(),
    evaluationPending: z.boolean(),
    completionAcknowledgementPending: z.boolean(),
    completionApprovalPending: z.boolean(),
    hasTranscript: z.boolean(),
    contentStatus: z.enum(['NOT_STARTED', 'IN_PROGRESS', 'PENDING', 'COMPLETED']),
    completionState: z.enum(progressStates),
    completedPercentage: z.int(),
  }),
});
export type GateStatus = z.output<typeof gateStatus>;

const oneCard = z.object({ id: idParam });

export const getGates = endpoint({
  name: 'getGates',
  summary: 'What comes before and after a card, what is pending for oneself, and who has it',
  method: 'GET',
  path: '/api/v1/cards/{id}/gates',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
  input: oneCard,
  output: gateStatus,
});

const passing = {
  method: 'POST',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.inOwnName,
  output: nothing,
} as const;

export const askApproval = endpoint({
  ...passing,
  name: 'askApproval',
  summary: 'Ask for approval to enrol, or ask again after either approval was declined',
  path: '/api/v1/cards/{id}/gates/requests',
  input: oneCard.extend({ gate: z.enum(approvalGates), message: text(1000).default('') }),
});

export const withdrawRequest = endpoint({
  ...passing,
  name: 'withdrawApprovalRequest',
  summary: 'Take back a request for approval to enrol',
  method: 'DELETE',
  path: '/api/v1/cards/{id}/gates/requests',
  input: oneCard,
});

export const evaluateCard = endpoint({
  ...passing,
  name: 'evaluateCard',
  summary: 'Answer a card’s evaluation. The answers are stored without one’s name',
  path: '/api/v1/cards/{id}/gates/evaluation',
  input: oneCard.extend({
    /** By the question's id: a rating, or a text. */
    answers: z.record(z.string().max(40), z.union([z.int().min(1).max(highestRating), text(2000)])),
  }),
});

/** It repeats the words that were shown, so that nobody agrees to what has changed since. */
const agreeing = oneCard.extend({ statement: text(2000) });

export const acknowledgeCard = endpoint({
  ...passing,
  name: 'acknowledgeCard',
  summary: 'Agree to a card’s statement',
  path: '/api/v1/cards/{id}/gates/acknowledgement',
  input: agreeing,
});

export const signCard = endpoint({
  ...passing,
  name: 'signCard',
  summary: 'Sign for a card, with one’s password or just after confirming with one’s provider',
  path: '/api/v1/cards/{id}/gates/signature',
  standings: openTo.inPerson,
  input: agreeing.extend({ password: z.string().max(1000).optional() }),
});

const editing = {
  method: 'GET',
  access: ['CREATE_CONTENT', 'MANAGE_CONTENT'],
  feature: 'core',
  input: oneCard,
} as const;

export const listGateNames = endpoint({
  ...editing,
  name: 'listGateNames',
  summary: 'The cards and people that the gates of a card’s draft and versions name',
  path: '/api/v1/cards/{id}/draft/gate-names',
  output: z.object({
    /** One that is not live is not asked of learners. */
    cards: z.array(named.extend({ isLive: z.boolean(), isLimited: z.boolean() })),
    people: z.array(named),
  }),
});

export const getEvaluation = endpoint({
  ...editing,
  name: 'getEvaluation',
  summary: 'How learners rated a card, for each question that its evaluation now has',
  path: '/api/v1/cards/{id}/evaluation',
  output: z.object({
    responses: z.int(),
    ratings: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        /** How many gave 1, 2 and so on. */
        counts: z.array(z.int()),
        average: z.number().nullable(),
      }),
    ),
  }),
});

export const listEvaluationComments = endpoint({
  ...editing,
  name: 'listEvaluationComments',
  summary: 'What learners wrote in a card’s evaluation, latest first',
  path: '/api/v1/cards/{id}/evaluation/comments',
  input: oneCard.extend(paging),
  output: pageOf(z.object({ question: z.string(), text: z.string(), answeredOn: day })),
});

export const exportEvaluation = endpoint({
  ...editing,
  name: 'exportEvaluation',
  summary: 'Every answer to a card’s evaluation, as CSV',
  path: '/api/v1/cards/{id}/evaluation/export',
  output: csvDownload,
});
