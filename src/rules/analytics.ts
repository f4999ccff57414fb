import { cardTypes } from './cards.ts';
import type { Feature } from './features.ts';

export const analyticsRules = {
  /** A figure about something private is hidden unless it rests on this many people. */
  smallestGroup: 5,
  /** Unfinished content that has been left for this long counts as dropped. */
  stalledDays: 30,
  /** A needed skill is scarce if it has no more holders than this. */
  fewHolders: 2,
  panelRows: 8,
  gridUnits: 8,
  longestPeriodDays: 5 * 366,
} as const;

/** The pages that are counted by name. Every other is `other`. */
export const pageEvents = [
  'careerPage',
  'landing',
  'jobVacancies',
  'jobRoles',
  'manageJobRoles',
  'manageVacancies',
  'vacancyDetail',
  'roleDetail',
  'projectDiscovery',
  'manageProject',
  'createProject',
  'editProject',
  'duplicateProject',
  'myProjects',
  'projectDetails',
  'growYourSkills',
  'subway',
  'search',
  'channel',
  'other',
] as const;
export type PageEvent = (typeof pageEvents)[number];

export type ItemType =
  | 'card'
  | 'lesson'
  | 'assignment'
  | 'channel'
  | 'skill'
  | 'role'
  | 'opportunity'
  | 'search';

export const stalledKinds = [
  'stalledAtStart',
  'stalledEarly',
  'stalledMidway',
  'stalledLate',
] as const;
const dutyKinds = ['onTime', 'late', 'overdue', 'missed', 'notYetDue'] as const;

/** A set of facts. Each fact has a person, and may have a day, an item, a kind and a value. */
export interface FactSource {
  /** `day`: each fact has one. `today`: they are how things stand. `span`: item and value are the first and last day. */
  time: 'day' | 'today' | 'span';
  item?: ItemType;
  /** At most 31. */
  kinds?: readonly string[];
  value?: 'minutes' | 'percent' | 'score' | 'times';
  /** Its figures have no rows, and are hidden for small groups. */
  isPrivate?: true;
  /** Its facts have no person, so they cannot be narrowed to some people. */
  isOfNobody?: true;
  feature?: Feature;
}

export const sourceNames = [
  'staff',
  'visits',
  'pageViews',
  'completions',
  'starts',
  'stops',
  'ratings',
  'obligations',
  'deadlines',
  'groupDuties',
  'follows',
  'channelCompletions',
  'missedSearches',
  'skills',
  'readiness',
  'aspirations',
  'moves',
  'postings',
  'sharedApplications',
  'placements',
  'mentoring',
] as const;
export type SourceName = (typeof sourceNames)[number];

const sources = {
  staff: { time: 'span' },
  visits: { time: 'day' },
  pageViews: { time: 'day', kinds: pageEvents, value: 'times', isPrivate: true },
  completions: { time: 'day', item: 'card', kinds: cardTypes, value: 'minutes' },
  starts: {
    time: 'day',
    item: 'card',
    kinds: ['finished', 'underWay', ...stalledKinds],
    value: 'percent',
  },
  stops: { time: 'day', item: 'lesson' },
  ratings: { time: 'day', item: 'card', value: 'score', isPrivate: true, feature: 'social' },
  obligations: { time: 'today', item: 'card', kinds: dutyKinds, feature: 'assignments' },
  deadlines: { time: 'day', item: 'card', kinds: dutyKinds, feature: 'assignments' },
  groupDuties: { time: 'day', item: 'assignment', kinds: dutyKinds, feature: 'assignments' },
  follows: { time: 'today', item: 'channel', feature: 'channels' },
  channelCompletions: { time: 'day', item: 'channel', feature: 'channels' },
  missedSearches: {
    time: 'day',
    item: 'search',
    value: 'times',
    isOfNobody: true,
    feature: 'search',
  },
  skills: { time: 'today', item: 'skill', kinds: ['met', 'below', 'lacking', 'spare'] },
  readiness: {
    time: 'today',
    item: 'role',
    kinds: ['inRole', 'excellent', 'good'],
    value: 'score',
    feature: 'careerGrowth',
  },
  aspirations: { time: 'today', item: 'role', isPrivate: true, feature: 'careerGrowth' },
  moves: { time: 'day', item: 'role', kinds: ['newRole', 'newUnit', 'newRoleAndUnit'] },
  postings: { time: 'day', item: 'opportunity', kinds: ['project', 'job_vacancy'] },
  sharedApplications: { time: 'day', item: 'opportunity', kinds: ['project', 'job_vacancy'] },
  placements: { time: 'day', kinds: ['joined', 'finished', 'hired'], isPrivate: true },
  mentoring: { time: 'day', kinds: ['began', 'met'], isPrivate: true, feature: 'mentorship' },
} as const satisfies Record<SourceName, FactSource>;

export type KindOf<Name extends SourceName> = (typeof sources)[Name] extends {
  kinds: readonly (infer Kind)[];
}
  ? Kind
  : never;
export const factSources: Record<SourceName, FactSource> = sources;
