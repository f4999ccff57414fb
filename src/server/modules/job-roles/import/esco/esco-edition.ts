import type { Edition } from '../outcome.ts';
import type { Esco } from './esco-tables.ts';

const source = 'esco';

export function escoEdition(esco: Esco, isForLibrary: boolean): Edition {
  const { broader, related, requirements } = esco;
  const roles = [...esco.occupations.values()].map(({ iscoGroup, ...role }) => ({
    ...role,
    family: esco.iscoGroups.get(iscoGroup),
    iscoGroup:
      Number.isInteger(iscoGroup) && iscoGroup > 0 && iscoGroup <= 9999 ? iscoGroup : undefined,
  }));
  return {
    skills: {
      source,
      categories: [...esco.categories.values()],
      skills: [...esco.skills.values()],
      broader,
      related,
    },
    roles: { source, roles, requirements, isForLibrary },
  };
}
