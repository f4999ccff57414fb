import type { VacancyFields } from '#contract/vacancies.ts';
import { placeholder, spreadsheetError } from '#platform/tabular/cells.ts';
import { columnKey } from '#platform/tabular/columns.ts';
import { readDate } from '#platform/tabular/dates.ts';
import { jobTypes, opportunityStatuses, schedules, workplaceModels } from '#rules/opportunities.ts';
import type { DateOrder } from '#rules/people.ts';
import type { VacancyColumn, VacancyUse } from '#rules/vacancy-import.ts';
import type { NameFinder } from './find-names.ts';
import { RowFault } from './rejection.ts';

export const dayColumns = ['opens_on', 'application_deadline', 'closes_on', 'start_date'] as const;

/** Other words for the options, as `columnKey` writes them. */
const synonyms = new Map([
  ['office', 'onsite'],
  ['inoffice', 'onsite'],
  ['regular', 'permanent'],
  ['temporary', 'fixedterm'],
  ['apprentice', 'apprenticeship'],
  ['shift', 'shifts'],
  ['open', 'published'],
  ['posted', 'published'],
  ['filled', 'closed'],
  ['cancelled', 'closed'],
  ['canceled', 'closed'],
]);

export interface Reading {
  uses: readonly VacancyUse[];
  names: NameFinder;
  dateOrder: DateOrder;
  thisYear: number;
}

export function cellOf(cells: string[], uses: readonly VacancyUse[], column: VacancyColumn) {
  const cell = cells[uses.indexOf(column)] ?? '';
  return placeholder.test(cell) ? '' : cell;
}

/** What a row says. Whatever it leaves empty is undefined. */
export function readRow(cells: string[], { uses, names, dateOrder, thisYear }: Reading) {
  function read<T>(column: VacancyColumn, meaning: (value: string) => T): T | undefined {
    const value = cellOf(cells, uses, column);
    if (spreadsheetError.test(value) || value.includes('\uFFFD') || value.includes('\0'))
      throw new RowFault(column, 'damaged', { value: value.slice(0, 60).toWellFormed() });
    return value === '' ? undefined : meaning(value);
  }
  const text = (column: VacancyColumn) => read(column, (value) => value.replaceAll('\r\n', '\n'));

  const option = <Option extends string>(column: VacancyColumn, all: readonly Option[]) =>
    read(column, (value) => {
      const key = synonyms.get(columnKey(value)) ?? columnKey(value);
      const meant = all.find((each) => columnKey(each) === key);
      const options = all.join(', ').replaceAll('_', ' ');
      if (!meant) throw new RowFault(column, 'unknownOption', { value, options });
      return meant;
    });

  const day = (column: (typeof dayColumns)[number]) =>
    read(column, (value) => {
      const meant = readDate(value, thisYear)[dateOrder];
      if (!meant) throw new RowFault(column, 'badDate', { value });
      return meant;
    });

  const one = (column: 'level' | 'career_track' | 'certificate') =>
    read(column, (value) => names.one(column, value));
  const several = (column: 'job_role' | 'locations' | 'departments') =>
    read(column, (value) => names.several(column, value));
  const skills = (column: VacancyColumn) => read(column, (value) => names.skills(column, value));

  const fields = {
    title: text('title'),
    roles: several('job_role'),
    description: text('description'),
    locations: several('locations'),
    divisions: several('departments'),
    owners: read('owners', names.owners),
    maxPositions: read('positions', (value) => {
      // `1.000` could be one or a thousand.
      if (!/^'?\d+([.,]00?)?$/.test(value)) throw new RowFault('positions', 'badNumber', { value });
      return Number.parseInt(value.replace("'", ''), 10);
    }),
    workplaceModel: option('workplace_model', workplaceModels),
    jobType: option('job_type', jobTypes),
    schedule: option('schedule', schedules),
    jobLevelId: one('level'),
    careerTrackId: one('career_track'),
    opensOn: day('opens_on'),
    applicationDeadline: day('application_deadline'),
    closesOn: day('closes_on'),
    startDate: day('start_date'),
    timeZone: text('time_zone'),
    applyUrl: text('apply_url'),
    certificateCardId: one('certificate'),
  } satisfies Partial<VacancyFields>;

  return {
    fields,
    required: skills('required_skills'),
    optional: skills('optional_skills'),
    status: option('status', opportunityStatuses),
  };
}
