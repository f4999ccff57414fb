import type { Project } from '#contract/projects.ts';
import { sharedInputOf, sharedValuesOf } from '#web/entities/opportunity/form-values.ts';

export const valuesOf = (from: Partial<Project>) => ({
  ...sharedValuesOf(from),
  endDate: from.endDate ?? '',
  timeCommitment: from.timeCommitment ?? '',
  remoteWorkPossible: from.isRemotePossible ?? false,
  requireApplication: from.isApplicationRequired ?? true,
  timezones: from.timeZones ?? [],
});
export type ProjectValues = ReturnType<typeof valuesOf>;

export const inputOf = (values: ProjectValues) => ({
  ...sharedInputOf(values),
  endDate: values.endDate || null,
  maxPositions: values.requireApplication ? values.maxPositions : undefined,
});
