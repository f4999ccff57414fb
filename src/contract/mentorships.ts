import { z } from 'zod';
import { actionNames, mentorshipLimits, mentorshipStates, sides } from '#rules/mentorship.ts';
import { openTo } from '#rules/standing.ts';
import {
  clockTime,
  colleague,
  day,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  requiredText,
  text,
  timeZone,
  title,
} from './common.ts';
import { endpoint, type OutputOf } from './endpoint.ts';
import { forEitherSide, forMentees, forMentors, optionIds, skillIds } from './mentors.ts';

// A mentorship is for its two people, so it is closed even to someone who acts as one of them.
const standings = openTo.inOwnName;
const forThePair = { ...forEitherSide, standings } as const;

const one = z.object({ id: idParam });
const created = z.object({ id });
const version = z.int32();

const summary = z.object({
  id,
  state: z.enum(mentorshipStates),
  /** The caller's. */
  side: z.enum(sides),
  partner: colleague.extend({ hasLeft: z.boolean() }),
  requestedAt: instant,
  startedAt: instant.nullable(),
  closedAt: instant.nullable(),
  actions: z.array(z.enum(actionNames)),
});

export const listMentorships = endpoint({
  name: 'listMentorships',
  summary: 'One’s own mentorships and requests, on either side. Requests to answer come first',
  method: 'GET',
  path: '/api/v1/mentorships',
  ...forThePair,
  input: z.object({
    ...paging,
    side: z.enum(sides).optional(),
    status: z.enum(['requested', 'active', 'past']).optional(),
  }),
  output: pageOf(
    summary.extend({
      goalCount: z.int(),
      goalsDone: z.int(),
      nextMeetingAt: instant.nullable(),
    }),
  ),
});

const rating = z.int().min(1).max(mentorshipLimits.bestRating);

export const getMentorship = endpoint({
  name: 'getMentorship',
  summary: 'A mentorship of one’s own, with its goals, meetings, notes and feedback',
  method: 'GET',
  path: '/api/v1/mentorships/{id}',
  ...forThePair,
  input: one,
  output: summary.extend({
    partnerZone: z.string(),
    /** Of the mentor's profile, while the caller can open it. */
    mentorSlug: z.string().nullable(),
    message: z.string(),
    /** What was said in accepting, declining or withdrawing. */
    reply: z.string(),
    answerBy: instant.nullable(),
    /** Null while it is open, and when it closed by itself. */
    closedBy: z.enum(sides).nullable(),
    skills: z.array(named),
    topics: z.array(named),
    program: named.nullable(),
    duration: named.nullable(),
    type: named.nullable(),
    goals: z.array(
      z.object({ id, title: z.string(), dueOn: day.nullable(), isDone: z.boolean(), version }),
    ),
    meetings: z.array(
      z.object({
        id,
        title: z.string(),
        start: instant,
        end: instant,
        timeZone: z.string(),
        place: z.string(),
        state: z.enum(['coming', 'over', 'cancelled']),
        version,
      }),
    ),
    notes: z.array(
      z.object({
        id,
        text: z.string(),
        author: z.enum(sides),
        createdAt: instant,
        editor: z.enum(sides).nullable(),
        editedAt: instant.nullable(),
        mayRemove: z.boolean(),
        version,
      }),
    ),
    feedback: z.array(z.object({ side: z.enum(sides), rating, comment: z.string() })),
  }),
});
export type Mentorship = OutputOf<typeof getMentorship>;

export const requestMentorship = endpoint({
  name: 'requestMentorship',
  summary: 'Ask someone to be one’s mentor. Each choice must be one that they offer',
  method: 'POST',
  path: '/api/v1/mentorships',
  ...forMentees,
  standings,
  status: 201,
  input: z.object({
    mentorId: id,
    message: requiredText(2000),
    skills: skillIds,
    topics: optionIds,
    program: id.nullable().default(null),
    duration: id.nullable().default(null),
    type: id.nullable().default(null),
  }),
  output: created,
});

const withReply = one.extend({ reply: text(2000).default('') });

export const acceptMentorship = endpoint({
  name: 'acceptMentorship',
  summary: 'Accept a request, which takes one of the mentor’s places',
  method: 'POST',
  path: '/api/v1/mentorships/{id}/accept',
  ...forMentors,
  standings,
  input: withReply,
  output: nothing,
});

export const declineMentorship = endpoint({
  name: 'declineMentorship',
  summary: 'Decline a request',
  method: 'POST',
  path: '/api/v1/mentorships/{id}/decline',
  ...forThePair,
  input: withReply,
  output: nothing,
});

export const withdrawMentorship = endpoint({
  name: 'withdrawMentorship',
  summary: 'Take back one’s own request',
  method: 'POST',
  path: '/api/v1/mentorships/{id}/withdraw',
  ...forThePair,
  input: withReply,
  output: nothing,
});

const comment = text(2000).default('');

export const endMentorship = endpoint({
  name: 'endMentorship',
  summary: 'End a mentorship, with feedback now or later. Its coming meetings are cancelled',
  method: 'POST',
  path: '/api/v1/mentorships/{id}/end',
  ...forThePair,
  input: one.extend({ rating: rating.optional(), comment }),
  output: nothing,
});

export const giveMentorshipFeedback = endpoint({
  name: 'giveMentorshipFeedback',
  summary: 'Say, once, how a mentorship that has ended went. The other person reads it',
  method: 'POST',
  path: '/api/v1/mentorships/{id}/feedback',
  ...forThePair,
  input: one.extend({ rating, comment }),
  output: nothing,
});

const goal = one.extend({ title: title(200), dueOn: day.nullable().default(null) });

export const addMentorshipGoal = endpoint({
  name: 'addMentorshipGoal',
  summary: 'Add a goal to a mentorship',
  method: 'POST',
  path: '/api/v1/mentorships/{id}/goals',
  ...forThePair,
  status: 201,
  input: goal,
  output: created,
});

export const updateMentorshipGoal = endpoint({
  name: 'updateMentorshipGoal',
  summary: 'Change a goal, or mark it as reached',
  method: 'PUT',
  path: '/api/v1/mentorships/{id}/goals/{goalId}',
  ...forThePair,
  input: goal.extend({ goalId: idParam, isDone: z.boolean(), version }),
  output: nothing,
});

export const removeMentorshipGoal = endpoint({
  name: 'removeMentorshipGoal',
  summary: 'Remove a goal',
  method: 'DELETE',
  path: '/api/v1/mentorships/{id}/goals/{goalId}',
  ...forThePair,
  input: one.extend({ goalId: idParam }),
  output: nothing,
});

const meeting = one.extend({
  title: title(200),
  timeZone,
  /** As clocks in that zone show them. An end that is before its start is on the next day. */
  day,
  from: clockTime,
  to: clockTime,
  /** A room, an address or a link. */
  place: text(500).default(''),
});

export const addMentorshipMeeting = endpoint({
  name: 'addMentorshipMeeting',
  summary: 'Plan a meeting, and send both people a calendar invitation',
  method: 'POST',
  path: '/api/v1/mentorships/{id}/meetings',
  ...forThePair,
  status: 201,
  input: meeting,
  output: created,
});

export const updateMentorshipMeeting = endpoint({
  name: 'updateMentorshipMeeting',
  summary: 'Change a meeting that is not over, and update both calendars',
  method: 'PUT',
  path: '/api/v1/mentorships/{id}/meetings/{meetingId}',
  ...forThePair,
  input: meeting.extend({ meetingId: idParam, version }),
  output: nothing,
});

export const cancelMentorshipMeeting = endpoint({
  name: 'cancelMentorshipMeeting',
  summary: 'Cancel a meeting that is not over, and take it out of both calendars',
  method: 'POST',
  path: '/api/v1/mentorships/{id}/meetings/{meetingId}/cancel',
  ...forThePair,
  input: one.extend({ meetingId: idParam }),
  output: nothing,
});

const note = one.extend({ text: requiredText(mentorshipLimits.noteText) });

export const addMentorshipNote = endpoint({
  name: 'addMentorshipNote',
  summary: 'Add a note that both people can read and edit',
  method: 'POST',
  path: '/api/v1/mentorships/{id}/notes',
  ...forThePair,
  status: 201,
  input: note,
  output: created,
});

export const updateMentorshipNote = endpoint({
  name: 'updateMentorshipNote',
  summary: 'Replace the text of a note, unless it has changed since it was read',
  method: 'PUT',
  path: '/api/v1/mentorships/{id}/notes/{noteId}',
  ...forThePair,
  input: note.extend({ noteId: idParam, version }),
  output: nothing,
});

export const removeMentorshipNote = endpoint({
  name: 'removeMentorshipNote',
  summary: 'Remove a note that one began, unless it has changed since it was read',
  method: 'DELETE',
  path: '/api/v1/mentorships/{id}/notes/{noteId}',
  ...forThePair,
  input: one.extend({ noteId: idParam, version: z.coerce.number<number>().pipe(version) }),
  output: nothing,
});
