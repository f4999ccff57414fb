import type { MemberFeature } from './features.ts';
import type { GrantablePermission } from './permissions.ts';

/** What people apply to. Both are rows of one table. */
export const opportunityKinds = ['job_vacancy', 'project'] as const;
export type OpportunityKind = (typeof opportunityKinds)[number];

/** All that can be found under `/career`, in the order of its tabs. */
export const careerTypes = ['job_role', ...opportunityKinds, 'mentorship'] as const;
export type CareerType = (typeof careerTypes)[number];

/** What it takes to see each type. */
export const careerAccess = {
  job_role: { feature: 'careerGrowth', access: ['VIEW_JOB_ROLE_OPPORTUNITIES'] },
  job_vacancy: { feature: 'vacancies', access: ['VIEW_JOB_VACANCY_OPPORTUNITIES'] },
  project: { feature: 'projects', access: ['VIEW_PROJECT_OPPORTUNITIES'] },
  mentorship: { feature: 'mentorship', access: ['VIEW_MENTORSHIP_OPPORTUNITIES'] },
} as const satisfies Record<CareerType, { feature: MemberFeature; access: [GrantablePermission] }>;

/** Its holders manage every opportunity of the kind, as each one's owners do. */
export const overseerOf = {
  job_vacancy: 'MANAGE_CAREER_GROWTH',
  project: 'MANAGE_TM_PROJECTS',
} as const satisfies Record<OpportunityKind, GrantablePermission>;

export const opportunityStatuses = ['draft', 'published', 'closed'] as const;
export type OpportunityStatus = (typeof opportunityStatuses)[number];

/** The status, with a published one told apart by the time: not yet open, open, or past its deadline. */
export const opportunityPhases = ['draft', 'scheduled', 'open', 'expired', 'closed'] as const;
export type OpportunityPhase = (typeof opportunityPhases)[number];

export const workplaceModels = ['on_site', 'hybrid', 'remote'] as const;
export const jobTypes = ['permanent', 'fixed_term', 'secondment', 'apprenticeship'] as const;
export const schedules = ['full_time', 'part_time', 'shifts'] as const;

export const jobTermKinds = ['level', 'track'] as const;
export type JobTermKind = (typeof jobTermKinds)[number];

export const opportunityLimits = {
  title: 200,
  description: 10_000,
  skills: 200,
  owners: 20,
  links: 20,
  positions: 10_000,
} as const;
