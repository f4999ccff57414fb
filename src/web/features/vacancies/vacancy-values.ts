import type { Opportunity } from '#contract/opportunities.ts';
import { sharedInputOf, sharedValuesOf } from '#web/entities/opportunity/form-values.ts';

export const valuesOf = (from?: Partial<Opportunity>) => ({
  ...sharedValuesOf(from),
  reference: from?.reference ?? '',
  workplaceModel: from?.workplaceModel ?? null,
  jobType: from?.jobType ?? null,
  schedule: from?.schedule ?? null,
  jobLevelId: from?.jobLevel?.id ?? null,
  careerTrackId: from?.careerTrack?.id ?? null,
  opensOn: from?.opensOn ?? '',
  closesOn: from?.closesOn ?? '',
  applyUrl: from?.applyUrl ?? '',
});
export type VacancyValues = ReturnType<typeof valuesOf>;

export const inputOf = ({ opensOn, closesOn, ...values }: VacancyValues) => ({
  ...sharedInputOf(values),
  opensOn: opensOn || null,
  closesOn: closesOn || null,
});

/** Each can be edited alone, under its name. */
export const sections = ['description', 'skills', 'job', 'dates', 'applying'] as const;
export type SectionName = (typeof sections)[number];

export const fieldsIn: Record<SectionName, (keyof VacancyValues)[]> = {
  description: ['title', 'description', 'reference', 'roles'],
  skills: ['skillDetails'],
  job: [
    'locations',
    'divisions',
    'workplaceModel',
    'jobType',
    'schedule',
    'jobLevelId',
    'careerTrackId',
    'languages',
  ],
  dates: ['opensOn', 'applicationDeadline', 'closesOn', 'startDate', 'timeZone'],
  applying: ['maxPositions', 'owners', 'certificateCardId', 'applyUrl'],
};
