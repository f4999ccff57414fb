import { z } from 'zod';
import { applicationLimits, applicationStates } from '#rules/applications.ts';
import { sourcingLimits as most } from '#rules/sourcing.ts';
import { openTo } from '#rules/standing.ts';
import {
  colleague,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  requiredText,
  searchingBy,
  text,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { explanation, score } from './matching.ts';
import { evidence } from './skills.ts';

/** Ids with commas between them, in a query string. */
const idList = (max: number) =>
  z
    .string()
    .regex(/^([1-9]\d{0,14}(,[1-9]\d{0,14})*)?$/)
    .default('')
    .transform((list) => [...new Set(list.split(',').filter(Boolean).map(Number))])
    .pipe(z.array(id).max(max));

const percent = z.coerce.number<number>().int().min(0).max(100);

/** With `verified`, only evidence that someone else stands behind counts. */
const counted = z.enum(['all', 'verified']).default('all');

const person = colleague.extend({
  jobRole: z.string().nullable(),
  unit: z.string().nullable(),
  location: z.string().nullable(),
});
export type SourcedPerson = z.output<typeof person>;

const candidate = z.object({
  /** Stands for the person in this vacancy alone. It is not their id. */
  id,
  /** Null while names are hidden. */
  person: person.nullable(),
  isShortlisted: z.boolean(),
  noteCount: z.int(),
  /** Of their application or invitation to this vacancy. */
  state: z.enum(applicationStates).nullable(),
  /** Null where none is required. */
  hasCertificate: z.boolean().nullable(),
  mayInvite: z.boolean(),
  /** The match on all evidence, which the person sees too. */
  fullScore: z.int().nullable(),
});

export type Candidate = z.output<typeof candidate>;

const rankedCandidate = candidate.extend({
  match: score.nullable(),
  /** The required skills, with the share of each that they earn. */
  required: z.array(named.extend({ credit: z.number() })),
});
export type RankedCandidate = z.output<typeof rankedCandidate>;

const explainedCandidate = candidate.extend({ explanation });
export type ExplainedCandidate = z.output<typeof explainedCandidate>;

const shared = { access: ['MANAGE_CAREER_GROWTH'], feature: 'sourcing' } as const;
const ofVacancy = z.object({ vacancyId: idParam });
const ofCandidate = ofVacancy.extend({ candidateId: idParam });

export const listCandidates = endpoint({
  ...shared,
  name: 'listCandidates',
  summary: 'Everyone who can be sourced, ranked by their match with a vacancy',
  method: 'GET',
  path: '/api/v1/vacancies/{vacancyId}/candidates',
  input: ofVacancy.extend({
    ...searchingBy(20),
    evidence: counted,
    among: z.enum(['shortlisted', 'applicants']).optional(),
    /** They hold every one of these, at any level. */
    skills: idList(most.filterItems),
    /** These two include what is under each. */
    locations: idList(most.filterItems),
    units: idList(most.filterItems),
    roles: idList(most.filterItems),
    /** Of the score as it is shown, both included. */
    minScore: percent.default(0),
    maxScore: percent.default(100),
  }),
  output: pageOf(rankedCandidate).extend({
    /** While it holds, `q` is ignored. */
    hidesNames: z.boolean(),
    showsDepartments: z.boolean(),
    /** The names of what the filters hold. */
    chosen: z.object({
      skills: z.array(named),
      locations: z.array(named),
      units: z.array(named),
      roles: z.array(named),
    }),
  }),
});

export const compareCandidates = endpoint({
  ...shared,
  name: 'compareCandidates',
  summary: 'A few candidates, each with their match skill by skill',
  method: 'GET',
  path: '/api/v1/vacancies/{vacancyId}/comparison',
  input: ofVacancy.extend({ candidates: idList(most.compared), evidence: counted }),
  output: z.object({ items: z.array(explainedCandidate) }),
});

export const setNamesHidden = endpoint({
  ...shared,
  name: 'setNamesHidden',
  summary: 'Hide or show the names of a vacancy’s candidates, for everyone who screens them',
  method: 'PUT',
  path: '/api/v1/vacancies/{vacancyId}/screening',
  input: ofVacancy.extend({ hidesNames: z.boolean() }),
  output: nothing,
});

export const setShortlisted = endpoint({
  ...shared,
  name: 'setShortlisted',
  summary: 'Put a candidate on a vacancy’s shortlist, or take them off it',
  method: 'PUT',
  path: '/api/v1/vacancies/{vacancyId}/candidates/{candidateId}/shortlisting',
  input: ofCandidate.extend({ isShortlisted: z.boolean() }),
  output: nothing,
});

export const inviteCandidates = endpoint({
  ...shared,
  name: 'inviteCandidates',
  summary: 'Invite candidates to a vacancy: all of them, or none',
  method: 'POST',
  path: '/api/v1/vacancies/{vacancyId}/candidate-invitations',
  status: 201,
  input: ofVacancy.extend({
    candidateIds: z.array(id).min(1).max(applicationLimits.invitedAtOnce),
    message: text(applicationLimits.message).default(''),
  }),
  output: nothing,
});

export const listCandidateNotes = endpoint({
  ...shared,
  name: 'listCandidateNotes',
  summary: 'What recruiters have noted of a candidate for this vacancy, oldest first',
  method: 'GET',
  path: '/api/v1/vacancies/{vacancyId}/candidates/{candidateId}/notes',
  input: ofCandidate,
  output: z.object({
    items: z.array(
      z.object({ id, author: named, body: z.string(), createdAt: instant, isOwn: z.boolean() }),
    ),
    /** While names are hidden, so are the notes that were written with them in view. */
    withheld: z.int(),
  }),
});

export const addCandidateNote = endpoint({
  ...shared,
  name: 'addCandidateNote',
  summary: 'Note something of a candidate, for all who source this vacancy',
  method: 'POST',
  path: '/api/v1/vacancies/{vacancyId}/candidates/{candidateId}/notes',
  status: 201,
  input: ofCandidate.extend({ body: requiredText(most.note) }),
  output: z.object({ id }),
});

export const deleteCandidateNote = endpoint({
  ...shared,
  name: 'deleteCandidateNote',
  summary: 'Delete a note that one wrote',
  method: 'DELETE',
  path: '/api/v1/candidate-notes/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});

/** They ask for no permission, so that nobody can be sourced who cannot leave. */
const own = { access: 'signed-in', feature: 'sourcing', path: '/api/v1/me/sourcing' } as const;

export const getRecruiterView = endpoint({
  ...own,
  name: 'getRecruiterView',
  summary: 'Whether one can be sourced, and all that a recruiter can then see of oneself',
  method: 'GET',
  input: nothing,
  output: z.object({
    isSourced: z.boolean(),
    person,
    skills: z.array(
      named.extend({ level: z.int(), isVerified: z.boolean(), evidence: z.array(evidence) }),
    ),
  }),
});

export const setSourced = endpoint({
  ...own,
  name: 'setSourced',
  summary: 'Leave sourcing, or come back to it',
  method: 'PUT',
  standings: openTo.inOwnName,
  input: z.object({ isSourced: z.boolean() }),
  output: nothing,
});
