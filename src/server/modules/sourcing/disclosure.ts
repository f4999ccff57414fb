import type { HeldSkill } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';

// All that a recruiter learns of someone passes through here, and so does the page that shows it to them.

export const selectPeople = ({ db }: Context) =>
  db
    .selectFrom('people')
    .leftJoin('jobRoles as role', 'role.id', 'people.jobRoleId')
    .leftJoin('orgUnits as unit', 'unit.id', 'people.unitId')
    .leftJoin('locations as location', 'location.id', 'people.locationId')
    .select([
      'people.id',
      'people.name',
      'people.jobTitle',
      'role.title as jobRole',
      'unit.name as unit',
      'location.name as location',
    ]);

/**
 * Only the evidence that counts, and never what it came from: the name of a project would give away an application elsewhere,
 * and that of a course or credential can identify someone whose name is hidden.
 */
export function disclosedSkills(
  held: ReadonlyMap<number, HeldSkill> = new Map(),
  isVerifiedOnly = false,
): Map<number, HeldSkill> {
  const disclosed = new Map<number, HeldSkill>();
  for (const [skillId, skill] of held) {
    const evidence = skill.evidence
      .filter(({ status, isVerified }) => status === 'counts' && (isVerified || !isVerifiedOnly))
      .map((piece) => ({ ...piece, origin: null }));
    if (evidence.length === 0) continue;
    const level = Math.max(...evidence.map((piece) => piece.level));
    disclosed.set(skillId, { level, isVerified: isVerifiedOnly || skill.isVerified, evidence });
  }
  return disclosed;
}
