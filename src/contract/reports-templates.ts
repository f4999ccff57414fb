import { reportDefinition, type ReportDefinition } from './reports-definition.ts';

const define = (parts: Partial<ReportDefinition>) => reportDefinition.parse(parts);
const most = (column: string) => ({ column, isDescending: true });
const isHere = { field: 'personStatus', op: 'isNot' as const, values: ['left'] };

/** Ready-made reports to start from. */
export const reportTemplates = {
  hoursByUnit: define({
    dataset: 'learning',
    filters: [{ field: 'completedOn', op: 'inPeriod', period: 'lastQuarter' }],
    groupBy: [{ field: 'unit' }],
    measures: [{ of: 'sum', field: 'hours' }, { of: 'count' }, { of: 'people' }],
    sort: most('sum:hours'),
  }),
  completionsByMonth: define({
    dataset: 'learning',
    filters: [{ field: 'completedOn', op: 'inPeriod', period: 'last12Months' }],
    groupBy: [{ field: 'completedOn', span: 'month' }],
    measures: [{ of: 'count' }, { of: 'sum', field: 'hours' }],
  }),
  popularContent: define({
    dataset: 'learning',
    filters: [{ field: 'completedOn', op: 'inPeriod', period: 'last90Days' }],
    groupBy: [{ field: 'card' }],
    measures: [{ of: 'count' }, { of: 'average', field: 'score' }],
    sort: most('count'),
  }),
  mandatoryByUnit: define({
    dataset: 'assignments',
    filters: [
      { field: 'priority', op: 'is', values: ['mandatory'] },
      { field: 'isLatestCycle', op: 'is', values: ['yes'] },
      isHere,
    ],
    groupBy: [{ field: 'unit' }],
    measures: [
      { of: 'share', field: 'isCompleted' },
      { of: 'share', field: 'isOverdue' },
      { of: 'count' },
    ],
    sort: most('share:isCompleted'),
  }),
  overdue: define({
    dataset: 'assignments',
    columns: ['person', 'card', 'priority', 'dueDate', 'manager'],
    filters: [{ field: 'assignmentState', op: 'is', values: ['overdue'] }],
    sort: { column: 'dueDate', isDescending: false },
  }),
  commonSkills: define({
    dataset: 'skills',
    filters: [isHere],
    groupBy: [{ field: 'skill' }],
    measures: [
      { of: 'count' },
      { of: 'average', field: 'levelNumber' },
      { of: 'share', field: 'isVerified' },
    ],
    sort: most('count'),
  }),
  newJoiners: define({
    dataset: 'people',
    columns: ['person', 'jobTitle', 'unit', 'manager', 'hireDate'],
    filters: [{ field: 'hireDate', op: 'inPeriod', period: 'last90Days' }, isHere],
    sort: most('hireDate'),
  }),
  applicationFunnel: define({
    dataset: 'applications',
    groupBy: [{ field: 'opportunityKind' }, { field: 'applicationState' }],
    measures: [{ of: 'count' }, { of: 'average', field: 'matchScore' }],
  }),
};

export const reportTemplateNames = [
  'hoursByUnit',
  'completionsByMonth',
  'popularContent',
  'mandatoryByUnit',
  'overdue',
  'commonSkills',
  'newJoiners',
  'applicationFunnel',
] as const satisfies (keyof typeof reportTemplates)[];
