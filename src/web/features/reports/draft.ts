import type { ReportDefinition, ReportFilter } from '#contract/reports-definition.ts';
import { measureKey, type ReportDataset, type ReportOperator } from '#rules/reports.ts';

const firstColumns: Record<ReportDataset, string[]> = {
  people: ['person', 'jobTitle', 'unit', 'manager'],
  learning: ['person', 'card', 'completedOn', 'hours'],
  assignments: ['person', 'card', 'assignmentState', 'dueDate'],
  skills: ['person', 'skill', 'level', 'isVerified'],
  applications: ['person', 'opportunity', 'applicationState', 'appliedOn'],
};

export const blankReport = (dataset: ReportDataset): ReportDefinition => ({
  dataset,
  columns: firstColumns[dataset],
  filters: [],
  groupBy: [],
  measures: [],
  sort: null,
});

/** Keeps what was entered, where the new operator takes the same. */
export function filterWith(field: string, op: ReportOperator, was?: ReportFilter): ReportFilter {
  if (op === 'contains' || op === 'lacks' || op === 'equals')
    return { field, op, text: was && 'text' in was ? was.text : '' };
  if (op === 'is' || op === 'isNot')
    return { field, op, values: was && 'values' in was ? was.values : [] };
  if (op === 'isAmong' || op === 'isNotAmong')
    return { field, op, ids: was && 'ids' in was ? was.ids : [] };
  if (op === 'between') return { field, op, min: null, max: null };
  if (op === 'betweenDays') return { field, op, from: null, to: null };
  return op === 'inPeriod' ? { field, op, period: 'last30Days' } : { field, op };
}

export function isBackwards(filter: ReportFilter): boolean {
  if (filter.op === 'between') return (filter.max ?? Infinity) < (filter.min ?? -Infinity);
  return filter.op === 'betweenDays' && (filter.to ?? 'z') < (filter.from ?? '');
}

function isFilledIn(filter: ReportFilter): boolean {
  if ('text' in filter) return filter.text.trim() !== '';
  if ('values' in filter) return filter.values.length > 0;
  if ('ids' in filter) return filter.ids.length > 0;
  if (filter.op === 'between') return filter.min !== null || filter.max !== null;
  return filter.op !== 'betweenDays' || filter.from !== null || filter.to !== null;
}

/** What a draft asks so far: without its empty filters, a summary's unused columns, or a sort by what has been removed. */
export function finished(draft: ReportDefinition): ReportDefinition {
  const { measures, groupBy, sort } = draft;
  const columns = measures.length > 0 ? [] : draft.columns;
  const keys = [...columns, ...groupBy.map(({ field }) => field), ...measures.map(measureKey)];
  return {
    ...draft,
    columns,
    filters: draft.filters.filter(isFilledIn),
    sort: sort && keys.includes(sort.column) ? sort : null,
  };
}
