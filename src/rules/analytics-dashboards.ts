import type { FigureName } from './analytics-figures.ts';

export const dashboardNames = [
  'overview-performance',
  'adoption',
  'learning',
  'compliance',
  'content',
  'channels',
  'skills',
  'mobility',
  'marketplace',
] as const;
export const groupDashboardNames = ['assignment', 'insights'] as const;
export type DashboardName = (typeof dashboardNames)[number] | (typeof groupDashboardNames)[number];

export const panelNames = [
  'completionsTrend',
  'hoursTrend',
  'learnersTrend',
  'visitorsTrend',
  'onTimeTrend',
  'movesTrend',
  'searchesTrend',
  'channelsTrend',
  'careerTrend',
  'mentoringTrend',
  'assignedTrend',
  'unitsCompared',
  'adoptionByUnit',
  'adoptionByLocation',
  'hoursByUnit',
  'hoursByLocation',
  'byType',
  'topContent',
  'complianceByUnit',
  'complianceByLocation',
  'complianceByContent',
  'contentResults',
  'mostDropped',
  'dropStages',
  'dropLessons',
  'topChannels',
  'topMissed',
  'supplyAndDemand',
  'skillsByUnit',
  'scarce',
  'roleReadiness',
  'aspiredRoles',
  'movesByUnit',
  'movesByRole',
  'careerPages',
  'postingsByUnit',
  'byAssignment',
  'assignedByState',
] as const;
export type PanelName = (typeof panelNames)[number];

export const dimensions = ['unit', 'location', 'item', 'kind'] as const;
export type Dimension = (typeof dimensions)[number];

export interface Panel {
  /** With `itemAndUnit`, the first figure orders the items, and the second fills the grid. */
  by: 'time' | 'itemAndUnit' | Dimension;
  /** The first is drawn, and decides which lines there are and their order. */
  figures: readonly [FigureName, ...FigureName[]];
  /** The lines of this figure are there too, even where the first is zero. */
  alsoFor?: FigureName;
}

export const panels: Record<PanelName, Panel> = {
  completionsTrend: { by: 'time', figures: ['completions'] },
  hoursTrend: { by: 'time', figures: ['hours'] },
  learnersTrend: { by: 'time', figures: ['learners'] },
  visitorsTrend: { by: 'time', figures: ['visitors'] },
  onTimeTrend: { by: 'time', figures: ['onTimeRate'] },
  movesTrend: { by: 'time', figures: ['moves'] },
  searchesTrend: { by: 'time', figures: ['searches'] },
  channelsTrend: { by: 'time', figures: ['channelCompletions'] },
  careerTrend: { by: 'time', figures: ['careerVisitors'] },
  mentoringTrend: { by: 'time', figures: ['mentorships'] },
  assignedTrend: { by: 'time', figures: ['assigned'] },

  unitsCompared: {
    by: 'unit',
    figures: ['participation', 'headcount', 'completions', 'hoursPerPerson', 'complianceRate'],
  },
  adoptionByUnit: { by: 'unit', figures: ['adoption', 'participation'] },
  adoptionByLocation: { by: 'location', figures: ['adoption', 'participation'] },
  hoursByUnit: { by: 'unit', figures: ['hoursPerPerson', 'hours'] },
  hoursByLocation: { by: 'location', figures: ['hoursPerPerson', 'hours'] },
  byType: { by: 'kind', figures: ['completions', 'hours'] },
  topContent: { by: 'item', figures: ['completions', 'hours'] },
  complianceByUnit: { by: 'unit', figures: ['complianceRate', 'overdue'] },
  complianceByLocation: { by: 'location', figures: ['complianceRate', 'overdue'] },
  complianceByContent: { by: 'item', figures: ['obligations', 'complianceRate', 'overdue'] },
  contentResults: { by: 'item', figures: ['started', 'finishRate', 'dropped', 'rating'] },
  mostDropped: { by: 'item', figures: ['dropped', 'finishRate'] },
  dropStages: { by: 'kind', figures: ['started'] },
  dropLessons: { by: 'item', figures: ['droppedAtLesson'] },
  topChannels: {
    by: 'item',
    figures: ['follows', 'channelCompletions'],
    alsoFor: 'channelCompletions',
  },
  topMissed: { by: 'item', figures: ['missedSearches'] },
  supplyAndDemand: { by: 'item', figures: ['demand', 'supply', 'gaps', 'coverage'] },
  skillsByUnit: { by: 'itemAndUnit', figures: ['demand', 'coverage'] },
  scarce: { by: 'item', figures: ['scarceDemand', 'scarceHolders'] },
  roleReadiness: { by: 'item', figures: ['ready', 'inRole'], alsoFor: 'inRole' },
  aspiredRoles: { by: 'item', figures: ['aspirations', 'ready'] },
  movesByUnit: { by: 'unit', figures: ['mobility', 'moves'] },
  movesByRole: { by: 'item', figures: ['moves'] },
  careerPages: { by: 'kind', figures: ['careerViews', 'careerVisitors'] },
  postingsByUnit: { by: 'unit', figures: ['projectsPosted', 'projectsJoined'] },
  byAssignment: { by: 'item', figures: ['assigned', 'assignedRate', 'assignedOverdue'] },
  assignedByState: { by: 'kind', figures: ['assigned'] },
};

export const dashboards: Record<
  DashboardName,
  { headlines: readonly FigureName[]; panels: readonly PanelName[] }
> = {
  'overview-performance': {
    headlines: [
      'adoption',
      'participation',
      'completions',
      'hoursPerPerson',
      'complianceRate',
      'onTimeRate',
      'moves',
      'headcount',
    ],
    panels: ['completionsTrend', 'visitorsTrend', 'unitsCompared'],
  },
  adoption: {
    headlines: ['adoption', 'nonVisitors', 'participation', 'nonLearners'],
    panels: ['visitorsTrend', 'learnersTrend', 'adoptionByUnit', 'adoptionByLocation'],
  },
  learning: {
    headlines: ['completions', 'hours', 'hoursPerPerson', 'contentUsed'],
    panels: [
      'completionsTrend',
      'hoursTrend',
      'hoursByUnit',
      'hoursByLocation',
      'topContent',
      'byType',
    ],
  },
  compliance: {
    headlines: ['complianceRate', 'peopleOverdue', 'fellDue', 'onTimeRate'],
    panels: ['complianceByUnit', 'complianceByLocation', 'complianceByContent', 'onTimeTrend'],
  },
  content: {
    headlines: ['started', 'finishRate', 'dropped', 'rating'],
    panels: ['contentResults', 'dropStages', 'mostDropped', 'dropLessons'],
  },
  channels: {
    headlines: ['followers', 'channelCompletions', 'searches', 'missedSearches'],
    panels: ['topChannels', 'channelsTrend', 'searchesTrend', 'topMissed'],
  },
  skills: {
    headlines: ['coverage', 'demand', 'gaps', 'scarceSkills'],
    panels: ['supplyAndDemand', 'skillsByUnit', 'scarce'],
  },
  mobility: {
    headlines: ['moves', 'peopleMoved', 'mobility', 'peopleReady'],
    panels: ['roleReadiness', 'aspiredRoles', 'movesTrend', 'movesByUnit', 'movesByRole'],
  },
  marketplace: {
    headlines: [
      'projectsPosted',
      'projectsJoined',
      'projectsFinished',
      'sharedApplications',
      'vacanciesPosted',
      'internalHires',
      'mentorships',
      'mentoringMeetings',
    ],
    panels: ['careerTrend', 'mentoringTrend', 'careerPages', 'postingsByUnit'],
  },
  assignment: {
    headlines: ['assigned', 'assignedCompleted', 'assignedRate', 'assignedOverdue'],
    panels: ['byAssignment', 'assignedByState', 'assignedTrend'],
  },
  insights: {
    headlines: ['learners', 'completions', 'hours', 'finishRate'],
    panels: ['completionsTrend', 'topContent', 'dropStages', 'mostDropped'],
  },
};

/** All that a group's leaders may ask for. */
export const groupFigures = [
  'assigned',
  'assignedCompleted',
  'assignedRate',
  'assignedOverdue',
  'learners',
  'completions',
  'hours',
  'started',
  'finishRate',
  'dropped',
] as const satisfies FigureName[];
