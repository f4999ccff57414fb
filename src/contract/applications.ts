import { z } from 'zod';
import {
  applicationLimits,
  applicationStates,
  endReasons,
  parties,
  releaseStatuses,
} from '#rules/applications.ts';
import { matchLevels } from '#rules/match.ts';
import { opportunityKinds } from '#rules/opportunities.ts';
import { openTo } from '#rules/standing.ts';
import {
  colleague,
  day,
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
import { explanation } from './matching.ts';
import { opportunityLink } from './opportunities.ts';

const state = z.enum(applicationStates);
const status = z.enum(['all', ...applicationStates]).default('all');
const kind = z.enum(opportunityKinds);
const words = text(applicationLimits.message).default('');

const appliedFor = opportunityLink.extend({
  startDate: day.nullable(),
  endDate: day.nullable(),
  timeCommitment: z.string(),
});
export type AppliedFor = z.output<typeof appliedFor>;

const application = z.object({
  id,
  opportunity: appliedFor,
  person: colleague,
  state,
  /** As it was when the applicant sent it. An invitation has none until it is accepted. */
  match: z.object({ score: z.int(), level: z.enum(matchLevels) }).nullable(),
  sentAt: instant,
  movedAt: instant,
  /** While it is open: the states that the caller can move it to. */
  moves: z.array(state),
});
export type Application = z.output<typeof application>;

const pastMove = z.object({
  id,
  state,
  /** Null where Trellis ended it, for the reason given. */
  party: z.enum(parties).nullable(),
  actor: named.nullable(),
  reason: z.enum(endReasons).nullable(),
  /** The message, the words with a reason, or the feedback. */
  comment: z.string(),
  movedAt: instant,
});
export type PastMove = z.output<typeof pastMove>;

const applicationInFull = application.extend({
  explanation: explanation.nullable(),
  /** The manager's release. `PENDING` will be asked for, and `PENDINGAPPROVAL` has been. Null where none is needed. */
  approvalState: z.enum(['PENDING', 'PENDINGAPPROVAL', 'APPROVED', 'REJECTED']).nullable(),
  /** Oldest first. */
  history: z.array(pastMove),
  confirmedSkills: z.array(named.extend({ level: z.int() })),
});
export type ApplicationInFull = z.output<typeof applicationInFull>;

/** Each opportunity's own permission and feature are checked as well. */
const shared = { access: 'signed-in', feature: 'careerGrowth' } as const;
const ofOpportunity = { opportunityId: idParam };

const obstacles = [
  'opportunityNotOpen',
  'applicationsClosed',
  'appliesElsewhere',
  'ownOpportunity',
  'certificateNeeded',
] as const;

export const getOwnApplication = endpoint({
  ...shared,
  name: 'getOwnApplication',
  summary: 'One’s own application to a project or vacancy, and whether one can send one',
  method: 'GET',
  path: '/api/v1/opportunities/{opportunityId}/application',
  input: z.object(ofOpportunity),
  output: z.object({
    application: applicationInFull.extend({ isShared: z.boolean() }).nullable(),
    /** Where applying would lead now. Null if one cannot. */
    firstState: state.nullable(),
    /** The code of the refusal that applying would meet, whatever the state of one's application. */
    obstacle: z.enum(obstacles).nullable(),
    /** A required certificate that one lacks. */
    missingCertificate: z.object({ slug: z.string(), title: z.string() }).nullable(),
    isFull: z.boolean(),
    needsRelease: z.boolean(),
    /** Who would be asked for the release. With none, a marketplace admin is asked. */
    managers: z.array(named),
    /** Those of them who manage this opportunity, and so see every application to it. */
    informedManagers: z.array(named),
  }),
});
export type OwnApplication = z.output<typeof getOwnApplication.output>;

export const applyToOpportunity = endpoint({
  ...shared,
  name: 'applyToOpportunity',
  summary: 'Apply to a project or vacancy, or join a project that needs no application',
  method: 'POST',
  path: '/api/v1/opportunities/{opportunityId}/applications',
  status: 201,
  input: z.object({ ...ofOpportunity, message: words, isShared: z.boolean().default(false) }),
  output: application,
});

export const listApplicants = endpoint({
  ...shared,
  name: 'listApplicants',
  summary: 'The applications and invitations of a project or vacancy, for those who manage it',
  method: 'GET',
  path: '/api/v1/opportunities/{opportunityId}/applications',
  input: z.object({
    ...ofOpportunity,
    ...searching,
    status,
    /** `next` puts first those who wait for the owner. */
    sort: z.enum(['next', 'match', 'newest', 'name']).default('next'),
  }),
  output: pageOf(application).extend({
    counts: z.array(z.object({ state, count: z.int() })),
    mayInvite: z.boolean(),
  }),
});

export const listInvitableColleagues = endpoint({
  ...shared,
  name: 'listInvitableColleagues',
  summary: 'People who can be invited to a project or vacancy',
  method: 'GET',
  path: '/api/v1/opportunities/{opportunityId}/invitable-people',
  input: z.object({ ...ofOpportunity, ...searching }),
  output: pageOf(colleague),
});

export const inviteToOpportunity = endpoint({
  ...shared,
  name: 'inviteToOpportunity',
  summary: 'Invite people to a project or vacancy: all of them, or none',
  method: 'POST',
  path: '/api/v1/opportunities/{opportunityId}/invitations',
  status: 201,
  input: z.object({
    ...ofOpportunity,
    personIds: z.array(id).min(1).max(applicationLimits.invitedAtOnce),
    message: words,
  }),
  output: z.object({ invited: z.int() }),
});

export const listMyApplications = endpoint({
  ...shared,
  name: 'listMyApplications',
  summary: 'One’s own applications and invitations. Those that wait for oneself come first',
  method: 'GET',
  path: '/api/v1/applications',
  input: z.object({ ...searching, kind: kind.optional(), status }),
  output: pageOf(application),
});

export const getApplication = endpoint({
  ...shared,
  name: 'getApplication',
  summary: 'An application with its match and history, for the applicant and the owners',
  method: 'GET',
  path: '/api/v1/applications/{id}',
  input: z.object({ id: idParam }),
  output: applicationInFull,
});

const givesWords = ({ reason, comment }: { reason?: string | null; comment: string }) =>
  reason !== 'other' || comment !== '';
const wordsNeeded = { error: 'reasonNeeded', path: ['comment'] };

export const moveApplication = endpoint({
  ...shared,
  name: 'moveApplication',
  summary: 'Approve, accept, confirm, start, reject or withdraw an application',
  method: 'POST',
  path: '/api/v1/applications/{id}/moves',
  input: z
    .object({
      id: idParam,
      /** `pending` comes about by itself, and `completed` by a close-out. */
      to: state.exclude(['pending', 'completed']),
      /** Required for `rejected` and `withdrawn`. */
      reason: z.enum(endReasons).optional(),
      comment: words,
    })
    .refine(givesWords, wordsNeeded),
  output: application,
});

export const shareApplication = endpoint({
  ...shared,
  name: 'shareApplication',
  summary: 'Let one’s manager see an application, or make it private again',
  method: 'PUT',
  path: '/api/v1/applications/{id}/sharing',
  standings: openTo.inOwnName,
  input: z.object({ id: idParam, isShared: z.boolean() }),
  output: nothing,
});

/** It says nothing of the application beyond what the decision needs. */
const release = z.object({
  id,
  status: z.enum(releaseStatuses),
  person: colleague,
  opportunity: appliedFor,
  mayOpen: z.boolean(),
  requestedAt: instant,
  decidedBy: named.nullable(),
  decidedAt: instant.nullable(),
  reason: z.enum(endReasons).nullable(),
  comment: z.string(),
  actions: z.array(z.enum(['APPROVE', 'REJECT'])),
});
export type Release = z.output<typeof release>;

export const listReleases = endpoint({
  ...shared,
  feature: 'core',
  name: 'listReleases',
  summary: 'Requests to release someone for a project or vacancy. Those that wait come first',
  method: 'GET',
  path: '/api/v1/releases',
  input: z.object({ ...searching, status: z.enum(['all', ...releaseStatuses]).default('all') }),
  output: pageOf(release).extend({
    /** Whatever the filter: one has been asked at some time. */
    hasAny: z.boolean(),
  }),
});

export const decideRelease = endpoint({
  ...shared,
  feature: 'core',
  name: 'decideRelease',
  summary: 'Release someone, or refuse with a reason',
  method: 'POST',
  path: '/api/v1/releases/{id}/decision',
  standings: openTo.inOwnName,
  input: z
    .object({
      id: idParam,
      action: z.enum(['APPROVE', 'REJECT']),
      reason: z.enum(endReasons).optional(),
      comment: words,
    })
    .refine(givesWords, wordsNeeded),
  output: nothing,
});
