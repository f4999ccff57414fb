import type { VacancyFields } from '#contract/vacancies.ts';
import type { Rejection } from '#contract/vacancy-import.ts';
import { Problem } from '#platform/problem.ts';
import { fill, type MessageParams } from '#rules/messages.ts';
import { vacancyReasons, type VacancyColumn, type VacancyReason } from '#rules/vacancy-import.ts';

/** The column that each field comes from. */
export const columnOf = {
  reference: 'reference',
  title: 'title',
  roles: 'job_role',
  description: 'description',
  skillDetails: 'required_skills',
  locations: 'locations',
  divisions: 'departments',
  owners: 'owners',
  maxPositions: 'positions',
  workplaceModel: 'workplace_model',
  jobType: 'job_type',
  schedule: 'schedule',
  jobLevelId: 'level',
  careerTrackId: 'career_track',
  opensOn: 'opens_on',
  applicationDeadline: 'application_deadline',
  closesOn: 'closes_on',
  startDate: 'start_date',
  timeZone: 'time_zone',
  applyUrl: 'apply_url',
  certificateCardId: 'certificate',
} as const satisfies Partial<Record<keyof VacancyFields, VacancyColumn>>;

export class RowFault extends Error {
  readonly column: VacancyColumn | number;
  readonly code: VacancyReason;
  readonly params: MessageParams;

  /** `column` is what it holds, or its place in the file. */
  constructor(column: VacancyColumn | number, code: VacancyReason, params: MessageParams = {}) {
    super(fill(vacancyReasons[code], params));
    this.column = column;
    this.code = code;
    this.params = params;
  }
}

/** What a refusal means for one row. Any other error is ours, and is thrown on. */
export function rejectionFor(
  error: unknown,
  labelOf: (column: VacancyColumn | number) => string,
): Rejection {
  if (error instanceof RowFault) {
    const { column, code, params, message } = error;
    return { kind: 'vacancyReasons', column: labelOf(column), code, params, reason: message };
  }
  if (!(error instanceof Problem) || error.status >= 500) throw error;

  const [cause] = error.errors;
  const { code, params, message } = cause ?? error;
  const [, column = 'reference'] =
    Object.entries(columnOf).find(([field]) => field === cause?.field.split('.')[0]) ?? [];
  const kind = cause ? 'fieldErrors' : 'problems';
  return { kind, column: labelOf(column), code, params, reason: message };
}
