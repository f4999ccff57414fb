import type { ReportDefinition, ReportFilter } from '#contract/reports-definition.ts';
import type { ReportField } from '#contract/reports.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { isOnlyFilter, measureKey, measuresFor, operatorsOf } from '#rules/reports.ts';

function checkFilter(filter: ReportFilter, field: ReportField, path: string) {
  const operators = operatorsOf(field);
  if (!operators.includes(filter.op))
    throw invalidField(`${path}.op`, 'notAnOption', { options: operators.join(', ') });
  if (filter.op === 'betweenDays' && filter.from && filter.to && filter.to < filter.from)
    throw invalidField(`${path}.to`, 'endBeforeStart');
  if (filter.op === 'between' && filter.min !== null && (filter.max ?? Infinity) < filter.min)
    throw invalidField(`${path}.max`, 'tooSmall', { min: filter.min });
  // The organisation's own options can change under a saved report, and then match nothing.
  const options = field.options.map(({ value }) => value);
  const isFixed = field.name === null && field.key !== 'level';
  if ('values' in filter && isFixed && filter.values.some((value) => !options.includes(value)))
    throw invalidField(`${path}.values`, 'notAnOption', { options: options.join(', ') });
}

/**
 * Refuses a definition that makes no sense. A column that the reader may not see is simply left out of a result,
 * but without a filter or a grouping it would be another report, so that is refused.
 */
export function checkDefinition(definition: ReportDefinition, fields: ReportField[]): void {
  const { columns, filters, groupBy, measures, sort } = definition;
  function fieldOf(key: string) {
    const field = fields.find((one) => one.key === key);
    if (!field) throw new Problem('reportFieldClosed');
    return field;
  }
  for (const [index, filter] of filters.entries())
    checkFilter(filter, fieldOf(filter.field), `definition.filters.${index}`);

  for (const [index, { field, span }] of groupBy.entries())
    if (isOnlyFilter(field) || (fieldOf(field).type !== 'day' && span))
      throw invalidField(`definition.groupBy.${index}`, 'invalid');
  for (const [index, measure] of measures.entries())
    if ('field' in measure && !measuresFor[fieldOf(measure.field).type].includes(measure.of))
      throw invalidField(`definition.measures.${index}`, 'invalid');

  const isSummary = measures.length > 0;
  if (!isSummary && groupBy.length > 0) throw invalidField('definition.measures', 'required');
  const keys = isSummary
    ? [...groupBy.map(({ field }) => field), ...measures.map(measureKey)]
    : columns;
  const path = isSummary ? 'definition.measures' : 'definition.columns';
  if (keys.length === 0) throw invalidField(path, 'required');
  if (new Set(keys).size < keys.length) throw invalidField(path, 'repeated');
  if (keys.some(isOnlyFilter)) throw invalidField(path, 'invalid');
  if (sort && !keys.includes(sort.column))
    throw invalidField('definition.sort.column', 'notAnOption', { options: keys.join(', ') });
}
