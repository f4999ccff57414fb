import { z } from 'zod';
import {
  invitationStatuses,
  raterRoles,
  ratingLimits,
  skillTypes,
} from '#rules/skill-assessments.ts';
import { openTo } from '#rules/standing.ts';
import { deadline } from './assignments.ts';
import {
  colleague,
  day,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  searching,
  text,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { level } from './skills.ts';

const assessing = { access: 'signed-in', feature: 'skillAssessment' } as const;
/** Nobody rates, asks or answers in another's name, or reads what another gave as a peer. */
const inOwnName = { ...assessing, standings: openTo.inOwnName } as const;
const reviewing = { access: ['LEAD_TEAM'], feature: 'skillReview' } as const;

const distinctIds = (most: number) =>
  z
    .array(id)
    .min(1)
    .max(most)
    .refine((ids) => new Set(ids).size === ids.length, 'repeated');

const ratingsOf = <Item extends z.ZodType<{ skillId: number }>>(rating: Item) =>
  z
    .array(rating)
    .min(1)
    .max(ratingLimits.ratingsAtOnce)
    .refine((all) => new Set(all.map(({ skillId }) => skillId)).size === all.length, 'repeated');

const assessedSkill = named.extend({
  source: z.string().nullable(),
  skillType: z.enum(skillTypes),
  /** What the role needs, or else what the goal is. */
  requiredLevel: level.nullable(),
  /** The role lists it, but does not require it. */
  isOptional: z.boolean(),
  /** What all the evidence supports, or 0. */
  level: z.int(),
  isVerified: z.boolean(),
  selfLevel: level.nullable(),
  /** The average of three or more, rounded down. */
  peerLevel: level.nullable(),
  peerCount: z.int().nullable(),
  managerLevel: level.nullable(),
  review: z.object({ by: named, comment: z.string(), at: instant }).nullable(),
});
export type AssessedSkill = z.output<typeof assessedSkill>;

const assessment = z.object({
  person: colleague,
  role: z.object({ id, title: z.string() }).nullable(),
  skills: z.array(assessedSkill),
});

export const getOwnAssessment = endpoint({
  ...assessing,
  name: 'getOwnAssessment',
  summary: 'One’s role, goal and own skills, as rated by oneself, peers and managers',
  method: 'GET',
  path: '/api/v1/me/skill-assessment',
  input: nothing,
  output: assessment.extend({
    /** The line manager first. Empty while managers' reviews are switched off. */
    managers: z.array(colleague.extend({ managerType: z.enum(['primary', 'secondary']) })),
  }),
});
export type OwnAssessment = z.output<typeof getOwnAssessment.output>;

export const assessOwnSkills = endpoint({
  ...inOwnName,
  name: 'assessOwnSkills',
  summary: 'Rate one’s own skills. A null level takes a rating back, and skills left out stay',
  method: 'PATCH',
  path: '/api/v1/me/skill-assessment',
  access: ['ADD_SKILLS'],
  input: z.object({ ratings: ratingsOf(z.object({ skillId: id, level: level.nullable() })) }),
  output: nothing,
});

export const listPossibleRaters = endpoint({
  ...inOwnName,
  name: 'listPossibleRaters',
  summary: 'Peers whom one can ask for ratings, those with the same manager first',
  method: 'GET',
  path: '/api/v1/me/skill-assessment/peers',
  input: z.object(searching),
  output: pageOf(colleague),
});

export const askForRatings = endpoint({
  ...inOwnName,
  name: 'askForRatings',
  summary: 'Ask peers and managers to rate some of one’s skills',
  method: 'POST',
  path: '/api/v1/rating-requests',
  status: 201,
  input: z.object({
    raterIds: distinctIds(ratingLimits.ratersInRequest),
    skillIds: distinctIds(ratingLimits.skillsInRequest),
    /** It ends in the zone of whoever asks. */
    dueDate: day,
    message: text(1000).default(''),
  }),
  output: z.object({ id }),
});

const request = z.object({
  id,
  message: z.string(),
  skills: z.array(named),
  createdAt: instant,
  due: deadline,
});

const invitation = z.object({
  id,
  role: z.enum(raterRoles),
  status: z.enum(invitationStatuses),
  isOverdue: z.boolean(),
  /** Why it was declined. */
  reason: z.string(),
});

const sentInvitation = invitation.extend({
  rater: colleague,
  lastReminderDate: day.nullable(),
  actions: z.array(z.enum(['remind', 'withdraw'])),
});
export type SentInvitation = z.output<typeof sentInvitation>;

const sentRequest = request.extend({ invitations: z.array(sentInvitation) });
export type SentRequest = z.output<typeof sentRequest>;

export const listSentRequests = endpoint({
  ...assessing,
  name: 'listSentRequests',
  summary: 'One’s requests for ratings, latest first, with who has answered but not how',
  method: 'GET',
  path: '/api/v1/rating-requests',
  input: z.object(paging),
  output: pageOf(sentRequest),
});

const receivedRequest = invitation.extend({
  person: colleague,
  request,
  actions: z.array(z.enum(['rate', 'review', 'decline'])),
});
export type ReceivedRequest = z.output<typeof receivedRequest>;

export const listReceivedRequests = endpoint({
  ...assessing,
  name: 'listReceivedRequests',
  summary: 'Others’ requests for one’s ratings, those that wait first',
  method: 'GET',
  path: '/api/v1/rating-invitations',
  input: z.object({ ...searching, status: z.enum(invitationStatuses).optional() }),
  output: pageOf(receivedRequest),
});

const invitationId = z.object({ id: idParam });

export const getReceivedRequest = endpoint({
  ...assessing,
  name: 'getReceivedRequest',
  summary: 'One request for one’s ratings',
  method: 'GET',
  path: '/api/v1/rating-invitations/{id}',
  input: invitationId,
  output: receivedRequest,
});

export const ratePeer = endpoint({
  ...inOwnName,
  name: 'ratePeer',
  summary: 'Answer a request as a peer. Leave out the skills that one cannot judge',
  method: 'POST',
  path: '/api/v1/rating-invitations/{id}/ratings',
  input: invitationId.extend({ ratings: ratingsOf(z.object({ skillId: id, level })) }),
  output: nothing,
});

export const declineRating = endpoint({
  ...inOwnName,
  name: 'declineRating',
  summary: 'Decline a request for one’s ratings',
  method: 'POST',
  path: '/api/v1/rating-invitations/{id}/decline',
  input: invitationId.extend({ reason: text(500).default('') }),
  output: nothing,
});

export const remindRater = endpoint({
  ...inOwnName,
  name: 'remindRater',
  summary: 'Remind someone whom one has asked, at most once a day',
  method: 'POST',
  path: '/api/v1/rating-invitations/{id}/reminders',
  input: invitationId,
  output: nothing,
});

export const withdrawInvitation = endpoint({
  ...inOwnName,
  name: 'withdrawRatingInvitation',
  summary: 'Stop asking someone for ratings',
  method: 'DELETE',
  path: '/api/v1/rating-invitations/{id}',
  input: invitationId,
  output: nothing,
});

const rating = z.object({
  role: z.enum(raterRoles),
  skill: named,
  level,
  comment: z.string(),
  ratedAt: instant,
});
export type Rating = z.output<typeof rating>;

const ratingSearch = z.object({ ...searching, role: z.enum(raterRoles).optional() });

export const listReceivedRatings = endpoint({
  ...assessing,
  name: 'listReceivedRatings',
  summary: 'Each rating that a manager gave one, and the peers’ average for each skill',
  method: 'GET',
  path: '/api/v1/me/skill-ratings/received',
  input: ratingSearch,
  output: pageOf(rating.extend({ manager: named.nullable(), peerCount: z.int().nullable() })),
});

export const listSentRatings = endpoint({
  ...inOwnName,
  name: 'listSentRatings',
  summary: 'The ratings that one has given to others',
  method: 'GET',
  path: '/api/v1/me/skill-ratings/sent',
  input: ratingSearch,
  output: pageOf(rating.extend({ id, person: colleague })),
});

export const listReviewees = endpoint({
  ...reviewing,
  name: 'listReviewees',
  summary: 'One’s direct reports, those who have asked for a review first',
  method: 'GET',
  path: '/api/v1/team/skill-reviews',
  input: z.object(searching),
  output: pageOf(
    colleague.extend({
      reviewedAt: instant.nullable(),
      due: deadline.nullable(),
      isOverdue: z.boolean(),
    }),
  ),
});

export const getReview = endpoint({
  ...reviewing,
  name: 'getSkillReview',
  summary: 'A report’s role skills, own skills, and those that they have asked one to rate',
  method: 'GET',
  path: '/api/v1/team/skill-reviews/{personId}',
  input: z.object({ personId: idParam }),
  output: assessment.extend({ request: request.nullable() }),
});
export type Review = z.output<typeof getReview.output>;

export const reviewSkills = endpoint({
  ...reviewing,
  name: 'reviewSkills',
  summary: 'Rate a report’s skills, with comments. It answers their request, if there is one',
  method: 'POST',
  path: '/api/v1/team/skill-reviews/{personId}',
  standings: openTo.inOwnName,
  input: z.object({
    personId: idParam,
    ratings: ratingsOf(
      z.object({ skillId: id, level, comment: text(ratingLimits.commentLength).default('') }),
    ),
  }),
  output: nothing,
});

const matrixCell = z.object({
  skillId: id,
  level: z.int(),
  isVerified: z.boolean(),
  /** Null unless the person's role requires the skill. */
  requiredLevel: level.nullable(),
});
export type MatrixCell = z.output<typeof matrixCell>;

export const getSkillMatrix = endpoint({
  ...reviewing,
  name: 'getSkillMatrix',
  summary: 'One’s team by skill, a page of people and of skills at a time',
  method: 'GET',
  path: '/api/v1/team/skill-matrix',
  standings: openTo.managerProxy,
  input: z.object({
    ...searching,
    people: z.enum(['direct', 'all']).default('direct'),
    roleId: idParam.optional(),
    /** What the team's roles require, or whatever anyone in it has. The most common come first. */
    skills: z.enum(['required', 'held']).default('required'),
    /** The page of skills. */
    across: idParam.max(10_000).default(1),
  }),
  output: pageOf(z.object({ person: colleague, cells: z.array(matrixCell) })).extend({
    /** These count the whole team, or all of it who have the role. */
    skills: z.array(
      named.extend({
        source: z.string().nullable(),
        required: z.int(),
        met: z.int(),
        held: z.int(),
      }),
    ),
    teamSize: z.int(),
    skillCount: z.int(),
    roles: z.array(named),
  }),
});
