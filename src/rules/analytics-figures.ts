import {
  factSources,
  pageEvents,
  stalledKinds,
  type FactSource,
  type ItemType,
  type KindOf,
  type SourceName,
} from './analytics.ts';

// A figure is defined once, here, as a choice of facts and a way to measure them. Its number, its charts, its rows and its
// export all come from this. Each has its name and its definition in words in the browser's texts.

export const figureNames = [
  'headcount',
  'learners',
  'participation',
  'nonLearners',
  'visitors',
  'adoption',
  'nonVisitors',
  'completions',
  'hours',
  'hoursPerPerson',
  'contentUsed',
  'started',
  'finishRate',
  'dropped',
  'droppedAtLesson',
  'rating',
  'obligations',
  'complianceRate',
  'overdue',
  'peopleOverdue',
  'fellDue',
  'onTimeRate',
  'assigned',
  'assignedCompleted',
  'assignedRate',
  'assignedOverdue',
  'follows',
  'followers',
  'channelCompletions',
  'searches',
  'missedSearches',
  'demand',
  'supply',
  'gaps',
  'coverage',
  'scarceSkills',
  'scarceHolders',
  'scarceDemand',
  'inRole',
  'ready',
  'peopleReady',
  'aspirations',
  'moves',
  'peopleMoved',
  'mobility',
  'projectsPosted',
  'vacanciesPosted',
  'sharedApplications',
  'projectsJoined',
  'projectsFinished',
  'internalHires',
  'mentorships',
  'mentoringMeetings',
  'careerViews',
  'careerVisitors',
] as const;
export type FigureName = (typeof figureNames)[number];

interface FigureOf<Source extends SourceName> {
  source: Source;
  /** Without them, all kinds count. */
  kinds?: readonly KindOf<Source>[];
  /** `people` and `items` have one row for each. The others have one for each fact. */
  measure: 'count' | 'people' | 'items' | 'sum' | 'hours' | 'mean' | 'share';
  /** For a share: the kinds that are its upper part. */
  hits?: readonly KindOf<Source>[];
  /** It is divided by the headcount. A count of people is then a percentage. */
  isPerHead?: true;
  /** Leaves out the people whom this other figure counts. */
  without?: FigureName;
  /** Keeps to the skills that someone needs, and only one or two people hold. */
  isOfScarceSkills?: true;
  /** A rise is bad news. */
  isBad?: true;
}
export type Figure = { [Source in SourceName]: FigureOf<Source> }[SourceName];

const done = ['onTime', 'late'] as const;
const due = [...done, 'overdue', 'missed'] as const;
const needed = ['met', 'below', 'lacking'] as const;
const held = ['met', 'below', 'spare'] as const;
const ready = ['excellent', 'good'] as const;
const careerPages = pageEvents.filter((page) => !['search', 'channel', 'other'].includes(page));

export const figures: Record<FigureName, Figure> = {
  headcount: { source: 'staff', measure: 'people' },
  learners: { source: 'completions', measure: 'people' },
  participation: { source: 'completions', measure: 'people', isPerHead: true },
  nonLearners: { source: 'staff', measure: 'people', without: 'learners', isBad: true },
  visitors: { source: 'visits', measure: 'people' },
  adoption: { source: 'visits', measure: 'people', isPerHead: true },
  nonVisitors: { source: 'staff', measure: 'people', without: 'visitors', isBad: true },

  completions: { source: 'completions', measure: 'count' },
  hours: { source: 'completions', measure: 'hours' },
  hoursPerPerson: { source: 'completions', measure: 'hours', isPerHead: true },
  contentUsed: { source: 'completions', measure: 'items' },

  started: { source: 'starts', measure: 'count' },
  finishRate: { source: 'starts', measure: 'share', hits: ['finished'] },
  dropped: { source: 'starts', measure: 'count', kinds: stalledKinds, isBad: true },
  droppedAtLesson: { source: 'stops', measure: 'count', isBad: true },
  rating: { source: 'ratings', measure: 'mean' },

  obligations: { source: 'obligations', measure: 'count' },
  complianceRate: { source: 'obligations', measure: 'share', hits: done },
  overdue: { source: 'obligations', measure: 'count', kinds: ['overdue'], isBad: true },
  peopleOverdue: { source: 'obligations', measure: 'people', kinds: ['overdue'], isBad: true },
  fellDue: { source: 'deadlines', measure: 'count', kinds: due },
  onTimeRate: { source: 'deadlines', measure: 'share', kinds: due, hits: ['onTime'] },

  assigned: { source: 'groupDuties', measure: 'count' },
  assignedCompleted: { source: 'groupDuties', measure: 'count', kinds: done },
  assignedRate: { source: 'groupDuties', measure: 'share', hits: done },
  assignedOverdue: { source: 'groupDuties', measure: 'count', kinds: ['overdue'], isBad: true },

  follows: { source: 'follows', measure: 'count' },
  followers: { source: 'follows', measure: 'people' },
  channelCompletions: { source: 'channelCompletions', measure: 'count' },
  searches: { source: 'pageViews', measure: 'sum', kinds: ['search'] },
  missedSearches: { source: 'missedSearches', measure: 'sum', isBad: true },

  demand: { source: 'skills', measure: 'count', kinds: needed },
  supply: { source: 'skills', measure: 'count', kinds: held },
  gaps: { source: 'skills', measure: 'count', kinds: ['below', 'lacking'], isBad: true },
  coverage: { source: 'skills', measure: 'share', kinds: needed, hits: ['met'] },
  scarceSkills: {
    source: 'skills',
    measure: 'items',
    kinds: held,
    isOfScarceSkills: true,
    isBad: true,
  },
  scarceHolders: { source: 'skills', measure: 'count', kinds: held, isOfScarceSkills: true },
  scarceDemand: { source: 'skills', measure: 'count', kinds: needed, isOfScarceSkills: true },

  inRole: { source: 'readiness', measure: 'count', kinds: ['inRole'] },
  ready: { source: 'readiness', measure: 'count', kinds: ready },
  peopleReady: { source: 'readiness', measure: 'people', kinds: ready },
  aspirations: { source: 'aspirations', measure: 'count' },
  moves: { source: 'moves', measure: 'count' },
  peopleMoved: { source: 'moves', measure: 'people' },
  mobility: { source: 'moves', measure: 'people', isPerHead: true },

  projectsPosted: { source: 'postings', measure: 'count', kinds: ['project'] },
  vacanciesPosted: { source: 'postings', measure: 'count', kinds: ['job_vacancy'] },
  sharedApplications: { source: 'sharedApplications', measure: 'count' },
  projectsJoined: { source: 'placements', measure: 'count', kinds: ['joined'] },
  projectsFinished: { source: 'placements', measure: 'count', kinds: ['finished'] },
  internalHires: { source: 'placements', measure: 'count', kinds: ['hired'] },
  mentorships: { source: 'mentoring', measure: 'count', kinds: ['began'] },
  mentoringMeetings: { source: 'mentoring', measure: 'count', kinds: ['met'] },
  careerViews: { source: 'pageViews', measure: 'sum', kinds: careerPages },
  careerVisitors: { source: 'pageViews', measure: 'people', kinds: careerPages },
};

export function isPercentage(name: FigureName): boolean {
  const { measure, isPerHead } = figures[name];
  return measure === 'share' || (measure === 'people' && isPerHead === true);
}

export type RowColumn =
  | 'person'
  | 'kind'
  | 'day'
  | 'latest'
  | 'count'
  | ItemType
  | NonNullable<FactSource['value']>;

/** What the rows behind a figure show, on the page and in a file. */
export function columnsOf(name: FigureName): RowColumn[] {
  const { source, measure } = figures[name];
  const { time, item, kinds, value, isOfNobody } = factSources[source];
  const columns: (RowColumn | false | undefined)[] =
    measure === 'people' || measure === 'items'
      ? [
          measure === 'people' ? 'person' : item,
          time !== 'span' && 'count',
          time === 'day' && 'latest',
        ]
      : [!isOfNobody && 'person', item, kinds && 'kind', value, time === 'day' && 'day'];
  return columns.filter((column) => typeof column === 'string');
}
