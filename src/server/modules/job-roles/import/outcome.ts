import type { Rejection } from '#contract/taxonomy.ts';
import { saveSkills, type EditionMerger, type Link, type SkillSet } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { saveJobRoles, type RequirementLink, type RoleSet } from '../save-job-roles.ts';
import type { SkippedRelation } from '../tables.ts';
import type { Origin } from './published-table.ts';

/** What an import has done so far, from all of its sources. */
export interface Outcome {
  merger: EditionMerger;
  counts: Record<
    'skills' | 'roles' | 'requirements' | 'skipped' | 'skippedLinks' | 'peopleSkills',
    number
  >;
  skipped: SkippedRelation[];
  rejected: Rejection[];
  newSkills: string[];
}

export interface Edition {
  skills: SkillSet<Link & Origin>;
  roles: RoleSet<RequirementLink & Origin>;
}

/** Saves what one source says, and adds it to the outcome. Returns how many things it could use. */
export async function saveEdition(ctx: Context, { skills, roles }: Edition, outcome: Outcome) {
  const deadLinks = await saveSkills(ctx, skills, outcome.merger);
  const { saved, skipped } = await saveJobRoles(ctx, roles, outcome.merger);

  const { counts } = outcome;
  counts.skills += skills.skills.length;
  counts.roles += roles.roles.length;
  counts.requirements += saved;
  counts.skipped += skipped.length;
  counts.skippedLinks += deadLinks.length;

  const report = ({ file, row, from, to }: Link & Origin, reason: string) =>
    outcome.skipped.push({ file, row, from, to, reason });
  for (const { link, missing } of skipped)
    report(link, missing === 'role' ? 'The occupation is missing.' : 'The skill is missing.');
  for (const link of deadLinks)
    report(
      link,
      link.from === link.to
        ? 'The skill is linked to itself.'
        : 'The skill or group is missing, or would be inside itself.',
    );

  const links = skills.broader.length + skills.related.length - deadLinks.length;
  return skills.skills.length + skills.categories.length + roles.roles.length + saved + links;
}

export async function savePublished(ctx: Context, edition: Edition, outcome: Outcome) {
  if ((await saveEdition(ctx, edition, outcome)) === 0) throw new Problem('taxonomyOnlyRelations');
}
