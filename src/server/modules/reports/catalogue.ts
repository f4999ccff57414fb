import type { ReportField } from '#contract/reports.ts';
import { describePriorities } from '#modules/assignments/api.ts';
import type { UserContext } from '#platform/context.ts';
import { fieldKey } from '#rules/custom-fields.ts';
import {
  datasetFields,
  fieldOptions,
  flagOptions,
  type ReportDataset,
  type ReportFieldType,
} from '#rules/reports.ts';
import { findCalendar } from './calendar.ts';
import { findCustomFields } from './datasets/people.ts';
import { findOpenDatasets } from './policy.ts';

const ownWords = (words: string[]) => words.map((value) => ({ value, name: value }));

async function optionsOf(ctx: UserContext, key: string, type: ReportFieldType) {
  if (key === 'priority')
    return (await describePriorities(ctx)).map(({ key: value, label }) => ({
      value,
      name: label || null,
    }));
  if (key === 'level') {
    const levels = ctx.db.selectFrom('proficiencyLevels').select('name').orderBy('level');
    return ownWords((await levels.execute()).map(({ name }) => name));
  }
  const values = type === 'flag' ? flagOptions : (fieldOptions[key] ?? []);
  return values.map((value) => ({ value, name: null }));
}

/** The fields of a dataset that the actor may use. */
export async function findFields(ctx: UserContext, dataset: ReportDataset) {
  const fields: ReportField[] = [];
  for (const [key, type] of Object.entries(datasetFields[dataset]))
    fields.push({ key, type, name: null, options: await optionsOf(ctx, key, type) });
  for (const { id, name, type, options } of await findCustomFields(ctx))
    fields.push({
      key: fieldKey(id),
      type: type === 'date' ? 'day' : type,
      name,
      options: ownWords(options),
    });
  return fields;
}

export async function getReportCatalogue(ctx: UserContext) {
  const datasets = [];
  for (const key of await findOpenDatasets(ctx))
    datasets.push({ key, fields: await findFields(ctx, key) });
  return { datasets, timeZone: (await findCalendar(ctx)).timeZone };
}
