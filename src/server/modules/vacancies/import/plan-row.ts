import { vacancyFields, type RoleOutline, type VacancyFields } from '#contract/vacancies.ts';
import { checkComplete, checkDeadlines, checkOrderOfDays } from '#modules/opportunities/api.ts';
import type { Context } from '#platform/context.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { validate } from '#rules/field-errors.ts';
import type { VacancyColumn } from '#rules/vacancy-import.ts';
import type { readRow } from './read-row.ts';
import { columnOf, RowFault } from './rejection.ts';
import type { StoredVacancy } from './stored-vacancies.ts';

type Given = ReturnType<typeof readRow>;
type Skills = VacancyFields['skillDetails'];

interface Start {
  reference: string;
  stored: StoredVacancy | undefined;
  /** Of the row's first job role, if the vacancy is new. */
  outline: RoleOutline | undefined;
  /** For a new vacancy that names none. */
  timeZone: string;
}

/** Each of the two columns replaces its own kind. A skill that is given as both is required. */
function mergeSkills(before: Skills, { required, optional }: Given): Skills {
  const kept = before.filter(({ isRequired }) => !(isRequired ? required : optional));
  const all = [...kept, ...(optional ?? []), ...(required ?? [])];
  return [...new Map(all.map((skill) => [skill.id, skill])).values()];
}

/** What each column's field holds, in a form that ignores the order of lists. */
function contentsOf(fields: VacancyFields): Map<VacancyColumn, string> {
  const values = new Map<string, unknown>(Object.entries(fields));
  const skills = (kind: boolean) =>
    fields.skillDetails
      .filter(({ isRequired }) => isRequired === kind)
      .map(({ id, level }) => `${id} ${level}`);
  const contents: [VacancyColumn, unknown][] = [
    ...Object.entries(columnOf).map(([field, column]): [VacancyColumn, unknown] => [
      column,
      values.get(field),
    ]),
    ['required_skills', skills(true)],
    ['optional_skills', skills(false)],
  ];
  return new Map(
    contents.map(([column, value]) => [
      column,
      JSON.stringify(Array.isArray(value) ? value.map(String).toSorted() : value),
    ]),
  );
}

function changedColumns(before: VacancyFields, after: VacancyFields): VacancyColumn[] {
  const former = contentsOf(before);
  return [...contentsOf(after)]
    .filter(([column, contents]) => former.get(column) !== contents)
    .map(([column]) => column);
}

/** What a row makes of a vacancy. It refuses what saving would, so that the preview can be trusted. */
export function planRow(ctx: Context, given: Given, { stored, outline, ...start }: Start) {
  const base = stored ?? {
    ...start,
    title: outline?.title,
    description: outline?.description,
    skillDetails: outline?.skills ?? [],
    jobLevelId: outline?.jobLevel?.id,
    careerTrackId: outline?.careerTrack?.id,
  };
  if (!base.title && !given.fields.title) throw new RowFault('title', 'noTitle');
  const checked = validate(vacancyFields, {
    ...base,
    ...Object.fromEntries(Object.entries(given.fields).filter(([, value]) => value !== undefined)),
    skillDetails: mergeSkills(base.skillDetails, given),
  });
  if (checked.errors) throw new Problem('invalidInput', {}, checked.errors);
  const fields = checked.data;

  const statusBefore = stored?.status ?? 'draft';
  const status = given.status ?? statusBefore;
  if (status === 'closed' && statusBefore === 'draft')
    throw new RowFault('status', 'neverPublished');
  if (status === 'draft' && statusBefore !== 'draft')
    throw new RowFault('status', 'alreadyPublished');

  const changes = stored ? changedColumns(stored, fields) : [];
  const opens = status === 'published' && statusBefore !== 'published';
  checkOrderOfDays(fields);
  checkDeadlines(ctx, fields, fields.timeZone ?? start.timeZone, opens ? {} : stored);
  if (status === 'published') checkComplete(fields);
  if (changes.length > 0 && fields.owners.length === 0) throw invalidField('owners', 'required');
  if (stored && fields.maxPositions < stored.placesTaken)
    throw invalidField('maxPositions', 'belowPlacesTaken', { taken: stored.placesTaken });

  return { stored, fields, changes, newStatus: status === statusBefore ? undefined : status };
}

export type Plan = ReturnType<typeof planRow>;
