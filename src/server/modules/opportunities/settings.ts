import { z } from 'zod';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { choicesSetting, flag } from '#modules/org/api.ts';
import type { Setting } from '#platform/module.ts';
import { facetNames } from '#rules/career-search.ts';
import type { OptionalFeature } from '#rules/features.ts';

const within = (whole: OptionalFeature, key: string, feature: OptionalFeature): Setting => ({
  ...flag(key, feature, true),
  decides: async (ctx, isOn) => isOn && isFeatureOpen(ctx, whole),
});

export const marketplaceFlags = [
  within('careerGrowth', 'areVacanciesEnabled', 'vacancies'),
  within('vacancies', 'isSourcingEnabled', 'sourcing'),
  within('careerGrowth', 'areProjectsEnabled', 'projects'),
  within('careerGrowth', 'isMentorshipEnabled', 'mentorship'),
  within('careerGrowth', 'areCareerPathsEnabled', 'careerPaths'),
  within('careerGrowth', 'areDevelopmentPlansEnabled', 'developmentPlans'),
];

export const maxAspirations: Setting<number> = {
  key: 'maxAspirationalRoles',
  group: 'marketplace',
  control: 'number',
  schema: z.int().min(1).max(12),
  default: 3,
};

const filters = [...facetNames, 'geolocation'] as const;
export const offeredFilters = choicesSetting('careerFilters', 'marketplace', filters, [...filters]);

export const showsDepartmentsOn = choicesSetting(
  'showsDepartmentsOn',
  'marketplace',
  ['job_vacancy_card', 'project_card', 'sourcing_table'],
  ['job_vacancy_card', 'sourcing_table'],
);
