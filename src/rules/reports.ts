import { applicationStates, releaseStatuses } from './applications.ts';
import { priorities } from './assignments.ts';
import { cardTypes } from './cards.ts';
import { opportunityKinds } from './opportunities.ts';
import { personStatuses } from './people.ts';
import type { Permission } from './permissions.ts';
import { completionSources } from './records.ts';

export const reportDatasets = [
  'people',
  'learning',
  'assignments',
  'skills',
  'applications',
] as const;
export type ReportDataset = (typeof reportDatasets)[number];

const overPeople = ['MANAGE_ANALYTICS', 'MANAGE_UNIT_ANALYTICS', 'LEAD_TEAM'] as const;

/** Who may report on each. So may group leaders on all but applications, and owners of opportunities on those. */
export const datasetAccess = {
  people: [...overPeople, 'MANAGE_PEOPLE', 'MANAGE_UNIT_PEOPLE'],
  learning: [...overPeople, 'MANAGE_RECORDS'],
  assignments: [...overPeople, 'MANAGE_ASSIGNMENTS', 'MANAGE_UNIT_ASSIGNMENTS'],
  skills: overPeople,
  applications: ['LEAD_TEAM', 'MANAGE_CAREER_GROWTH', 'MANAGE_TM_PROJECTS'],
} as const satisfies Record<ReportDataset, readonly Permission[]>;

export const reportLimits = {
  columns: 30,
  filters: 20,
  values: 100,
  groupings: 3,
  measures: 8,
  sharedWith: 200,
  ownReports: 200,
  mailedRows: 20_000,
  /** Later rows are for an export. */
  pages: 200,
};

/** An `item` is shown by its name and chosen by its id. */
export const reportFieldTypes = ['text', 'number', 'day', 'choice', 'flag', 'item'] as const;
export type ReportFieldType = (typeof reportFieldTypes)[number];

const ofPerson = {
  person: 'item',
  employeeId: 'text',
  email: 'text',
  jobTitle: 'text',
  jobRole: 'item',
  unit: 'item',
  location: 'item',
  manager: 'item',
  personStatus: 'choice',
  hireDate: 'day',
  leaveDate: 'day',
  group: 'item',
  leader: 'item',
} as const;

const ofCard = { card: 'item', cardType: 'choice', provider: 'text' } as const;

/** Their names are stored in reports, so none is ever renamed. */
export const datasetFields = {
  people: ofPerson,
  learning: {
    ...ofCard,
    completedOn: 'day',
    score: 'number',
    hours: 'number',
    source: 'choice',
    ...ofPerson,
  },
  assignments: {
    ...ofCard,
    assignmentState: 'choice',
    priority: 'choice',
    dueDate: 'day',
    assignedOn: 'day',
    assignedBy: 'item',
    completedOn: 'day',
    isCompleted: 'flag',
    isOverdue: 'flag',
    cycle: 'number',
    isLatestCycle: 'flag',
    ...ofPerson,
  },
  skills: {
    skill: 'item',
    level: 'choice',
    levelNumber: 'number',
    isVerified: 'flag',
    ...ofPerson,
  },
  applications: {
    opportunity: 'item',
    opportunityKind: 'choice',
    applicationState: 'choice',
    appliedOn: 'day',
    movedOn: 'day',
    matchScore: 'number',
    releaseStatus: 'choice',
    ...ofPerson,
  },
} as const satisfies Record<ReportDataset, Record<string, ReportFieldType>>;

export type FieldOf<Dataset extends ReportDataset> = keyof (typeof datasetFields)[Dataset];
export type BuiltInField = { [Dataset in ReportDataset]: FieldOf<Dataset> }[ReportDataset];

export const isAboutPerson = (field: string) => field in ofPerson || field.startsWith('field-');

/** A person has any number of these, so they can narrow a report and cannot be a column. */
export const isOnlyFilter = (field: string) => field === 'group' || field === 'leader';

export const itemFields = [
  'person',
  'jobRole',
  'unit',
  'location',
  'manager',
  'group',
  'leader',
  'card',
  'assignedBy',
  'skill',
  'opportunity',
] as const satisfies BuiltInField[];
export type ItemField = (typeof itemFields)[number];

/** Levels and custom fields have the organisation's own. */
export const fieldOptions: Record<string, readonly string[] | undefined> = {
  personStatus: personStatuses,
  cardType: cardTypes,
  source: completionSources,
  assignmentState: [
    'overdue',
    'not_started',
    'in_progress',
    'completed',
    'missed',
    'excused',
    'exempt',
  ],
  priority: priorities,
  opportunityKind: opportunityKinds,
  applicationState: applicationStates,
  releaseStatus: releaseStatuses,
};
export const flagOptions = ['yes', 'no'] as const;

export const operatorsFor = {
  text: ['contains', 'lacks', 'equals', 'isEmpty', 'isSet'],
  number: ['between', 'isEmpty', 'isSet'],
  day: ['inPeriod', 'betweenDays', 'isEmpty', 'isSet'],
  choice: ['is', 'isNot', 'isEmpty', 'isSet'],
  flag: ['is'],
  item: ['isAmong', 'isNotAmong', 'isEmpty', 'isSet'],
} as const satisfies Record<ReportFieldType, readonly string[]>;
export type ReportOperator = (typeof operatorsFor)[ReportFieldType][number];

export const operatorsOf = ({ key, type }: { key: string; type: ReportFieldType }) =>
  operatorsFor[type].filter((_, index) => index < 2 || !isOnlyFilter(key));

export const reportPeriods = [
  'today',
  'last7Days',
  'last30Days',
  'last90Days',
  'last12Months',
  'thisMonth',
  'lastMonth',
  'thisQuarter',
  'lastQuarter',
  'thisYear',
  'lastYear',
  'next7Days',
  'next30Days',
  'next90Days',
] as const;
export type ReportPeriod = (typeof reportPeriods)[number];

export const daySpans = ['day', 'month', 'quarter', 'year'] as const;
export type DaySpan = (typeof daySpans)[number];

export const fieldMeasures = ['sum', 'average', 'lowest', 'highest', 'share'] as const;
export const measuresFor: Record<ReportFieldType, readonly (typeof fieldMeasures)[number][]> = {
  number: ['sum', 'average', 'lowest', 'highest'],
  flag: ['share'],
  day: ['lowest', 'highest'],
  text: [],
  choice: [],
  item: [],
};

/** What a sort calls a measure. */
export const measureKey = ({ of, field }: { of: string; field?: string }) =>
  field ? `${of}:${field}` : of;

export const reportFormats = ['xlsx', 'csv'] as const;
export type ReportFormat = (typeof reportFormats)[number];

export const reportFrequencies = ['daily', 'weekly', 'monthly', 'quarterly'] as const;
