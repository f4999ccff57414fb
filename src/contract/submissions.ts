import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { isWebAddress } from '#rules/paths.ts';
import { openTo } from '#rules/standing.ts';
import { submissionPieces } from './assessment-parts.ts';
import {
  colleague,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  searching,
  text,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { mediaFile } from './media.ts';

/** `outdated` was still waiting when the learner had to start afresh, as after retraining. */
const submissionStates = ['pending', 'approved', 'returned', 'withdrawn', 'outdated'] as const;
export type SubmissionState = (typeof submissionStates)[number];

const submission = z.object({
  id,
  state: z.enum(submissionStates),
  submittedAt: instant,
  text: z.string(),
  link: z.string(),
  files: z.array(mediaFile),
  reviewer: named.nullable(),
  reviewedAt: instant.nullable(),
  feedback: z.string(),
  score: z.int().nullable(),
});
export type Submission = z.output<typeof submission>;

const forMembers = { access: 'signed-in', feature: 'core' } as const;
const inOwnName = { ...forMembers, standings: openTo.inOwnName, method: 'POST' } as const;
const oneCard = z.object({ id: idParam });
const oneSubmission = oneCard.extend({ submissionId: idParam });

const projectCard = z.object({
  requires: z.array(z.enum(submissionPieces)),
  /** One's own, latest first. A proxy gets only their states and dates. */
  submissions: z.array(submission),
  /** For a reviewer: how many wait for them. */
  waitingCount: z.int(),
  actions: z.array(z.enum(['submit', 'withdraw', 'review'])),
});
export type ProjectCard = z.output<typeof projectCard>;

export const getProjectCard = endpoint({
  ...forMembers,
  name: 'getProjectCard',
  summary: 'What a project card asks for, and what one has handed in',
  method: 'GET',
  path: '/api/v1/cards/{id}/project',
  standings: openTo.anyProxy,
  input: oneCard,
  output: projectCard,
});

export const submitWork = endpoint({
  ...inOwnName,
  name: 'submitWork',
  summary: 'Hand in work for review',
  path: '/api/v1/cards/{id}/project/submissions',
  status: 201,
  input: oneCard.extend({
    text: text(20_000).default(''),
    link: text(2000)
      .refine((link) => link === '' || isWebAddress(link), 'url')
      .default(''),
    fileIds: z.array(id).max(limits.filesPerSubmission).default([]),
  }),
  output: z.object({ id }),
});

export const withdrawSubmission = endpoint({
  ...inOwnName,
  name: 'withdrawSubmission',
  summary: 'Take back one’s work before it is reviewed',
  path: '/api/v1/cards/{id}/project/submissions/{submissionId}/withdraw',
  input: oneSubmission,
  output: nothing,
});

export const getReviewDesk = endpoint({
  ...forMembers,
  name: 'getReviewDesk',
  summary: 'A project card as its reviewers see it, even if they are outside its audience',
  method: 'GET',
  path: '/api/v1/cards/{id}/project/desk',
  input: z.object({ id: z.string().max(100) }),
  output: z.object({
    card: z.object({ id, slug: z.string(), title: z.string(), mayOpen: z.boolean() }),
    counts: z.object({ pending: z.int(), returned: z.int(), approved: z.int() }),
  }),
});

export const listSubmissions = endpoint({
  ...forMembers,
  name: 'listSubmissions',
  summary: 'Each learner’s latest submission, for reviewers. Those waiting longest come first',
  method: 'GET',
  path: '/api/v1/cards/{id}/project/submissions',
  input: oneCard.extend({
    ...searching,
    state: z.enum(['pending', 'returned', 'approved']).optional(),
  }),
  output: pageOf(
    submission
      .pick({ id: true, state: true, submittedAt: true, reviewer: true, score: true })
      .extend({ learner: colleague }),
  ),
});

export const getSubmission = endpoint({
  ...forMembers,
  name: 'getSubmission',
  summary: 'A submission for a reviewer, with the learner’s earlier ones',
  method: 'GET',
  path: '/api/v1/cards/{id}/project/submissions/{submissionId}',
  input: oneSubmission,
  output: submission.extend({
    learner: colleague,
    /** As it was when the work was handed in. Sanitised HTML. */
    brief: z.string(),
    earlier: z.array(submission),
    isOwn: z.boolean(),
    actions: z.array(z.enum(['decide'])),
  }),
});

export const reviewSubmission = endpoint({
  ...inOwnName,
  name: 'reviewSubmission',
  summary: 'Approve work, which completes the card, or send it back with feedback',
  path: '/api/v1/cards/{id}/project/submissions/{submissionId}/review',
  input: oneSubmission.extend({
    decision: z.enum(['approved', 'returned']),
    feedback: text(5000).default(''),
    /** Kept only with an approval. */
    score: z.int().min(0).max(100).nullable().default(null),
  }),
  output: nothing,
});

export const listNamedReviewers = endpoint({
  name: 'listNamedReviewers',
  summary: 'The people whom a project card’s draft or any of its versions names as reviewers',
  method: 'GET',
  path: '/api/v1/cards/{id}/project/reviewers',
  access: ['CREATE_CONTENT', 'MANAGE_CONTENT'],
  feature: 'core',
  input: oneCard,
  output: z.object({ items: z.array(named) }),
});
