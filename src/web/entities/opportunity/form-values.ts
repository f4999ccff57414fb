import type { Opportunity } from '#contract/opportunities.ts';

/** The form's values for `sharedFields`, under the same names, so that each error finds its field. */
export const sharedValuesOf = (from?: Partial<Opportunity>) => ({
  title: from?.title ?? '',
  description: from?.description ?? '',
  thumbnail: from?.thumbnail ?? null,
  skillDetails: (from?.skills ?? []).map(({ id, name, isRequired, level }) => ({
    id,
    name,
    isRequired,
    level,
  })),
  owners: (from?.owners ?? []).map(({ id, name }) => ({ id, name })),
  roles: from?.jobRoles ?? [],
  locations: from?.locations ?? [],
  divisions: from?.divisions ?? [],
  languages: from?.languages ?? [],
  timeZone: from?.timeZone,
  applicationDeadline: from?.applicationDeadline ?? '',
  startDate: from?.startDate ?? '',
  maxPositions: from?.maxPositions ?? 1,
  certificateCardId: from?.certificate
    ? [{ id: from.certificate.id, name: from.certificate.title }]
    : [],
});
export type SharedValues = ReturnType<typeof sharedValuesOf>;

const idsOf = (list: { id: number }[]) => list.map(({ id }) => id);

/** The reverse. Other values pass through. */
export const sharedInputOf = <Values extends SharedValues>({
  owners,
  roles,
  locations,
  divisions,
  applicationDeadline,
  startDate,
  certificateCardId,
  ...rest
}: Values) => ({
  ...rest,
  owners: idsOf(owners),
  roles: idsOf(roles),
  locations: idsOf(locations),
  divisions: idsOf(divisions),
  applicationDeadline: applicationDeadline || null,
  startDate: startDate || null,
  certificateCardId: certificateCardId[0]?.id ?? null,
});
