import { sql } from 'kysely';
import type { Onboarding } from '#contract/onboarding.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { choicesSetting, readSetting } from '#modules/org/api.ts';
import { findOwnProfile } from '#modules/profiles/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { closeness, matchesSearch } from '#platform/text-search.ts';
import {
  onboardingPresets,
  onboardingSteps,
  requirableSteps,
  type OnboardingStep,
} from '#rules/onboarding.ts';

export const chosenSteps = choicesSetting(
  'onboardingSteps',
  'onboarding',
  onboardingSteps,
  onboardingPresets.v5.steps,
);
export const requiredSteps = choicesSetting(
  'onboardingRequiredSteps',
  'onboarding',
  requirableSteps,
  [],
);

const mostSuggested = { roles: 4, skills: 12 };

export async function getOnboarding(ctx: UserContext): Promise<Onboarding> {
  const done = await ctx.db
    .selectFrom('onboardingSteps')
    .select('step')
    .where('personId', '=', ctx.actor.id)
    .execute();
  const required: OnboardingStep[] = await readSetting(ctx, requiredSteps);
  const isOffered = await offeredSteps(ctx);
  const steps = (await readSetting(ctx, chosenSteps))
    .filter((key) => isOffered[key])
    .map((key) => ({
      key,
      isDone: done.some(({ step }) => step === key),
      isRequired: required.includes(key),
    }));

  const role = await findRole(ctx);
  return {
    steps,
    step: steps.find(({ isDone }) => !isDone)?.key ?? null,
    onboardingCompleted: (await findOwnProfile(ctx, ctx.actor.id)).onboardingCompleted,
    role: isOffered.role ? role : null,
    suggestedRoles: isOffered.role ? await suggestRoles(ctx) : [],
    suggestedSkills: await suggestSkills(ctx, isOffered.role ? role?.id : undefined),
  };
}

/** A step with nothing to choose from is left out, even a required one. */
async function offeredSteps(ctx: UserContext): Promise<Record<OnboardingStep, boolean>> {
  const has = await ctx.db
    .selectNoFrom([
      sql<boolean>`exists (select from job_roles where is_adopted)`.as('roles'),
      sql<boolean>`exists (select from skills where retired_at is null)`.as('skills'),
      sql<boolean>`exists (select from groups where access = 'open' and deleted_at is null)`.as(
        'groups',
      ),
      sql<boolean>`exists (select from channels where not is_private and deleted_at is null)`.as(
        'channels',
      ),
    ])
    .executeTakeFirstOrThrow();
  return {
    profile: true,
    locale: true,
    role:
      has.roles &&
      can(ctx, 'VIEW_JOB_ROLE_OPPORTUNITIES') &&
      (await isFeatureOpen(ctx, 'careerGrowth')),
    skills: has.skills && can(ctx, 'ADD_SKILLS'),
    goals: has.skills && can(ctx, 'ADD_SKILLS'),
    groups: has.groups && (await isFeatureOpen(ctx, 'groups')),
    channels: has.channels && (await isFeatureOpen(ctx, 'channels')),
  };
}

async function findRole({ db, actor }: UserContext) {
  const role = await db
    .selectFrom('people')
    .leftJoin('onboardingSteps as chosen', (join) =>
      join.onRef('personId', '=', 'people.id').on('step', '=', 'role'),
    )
    .innerJoin('jobRoles as role', (join) =>
      join.on('role.id', '=', sql`coalesce(people.job_role_id, chosen.job_role_id)`),
    )
    .select([
      'role.id',
      'title as name',
      sql<boolean>`people.job_role_id is not null`.as('isFixed'),
    ])
    .where('people.id', '=', actor.id)
    .executeTakeFirst();
  return role ?? null;
}

async function suggestRoles({ db, actor }: UserContext) {
  const { jobTitle } = await db
    .selectFrom('people')
    .select('jobTitle')
    .where('id', '=', actor.id)
    .executeTakeFirstOrThrow();
  // "Senior Data Analyst" finds nothing as it is, so words are dropped from its start until something is found.
  const words = (jobTitle ?? '').split(/\s+/).filter(Boolean).slice(-5);
  for (const start of words.keys()) {
    const text = words.slice(start).join(' ');
    const roles = await db
      .selectFrom('jobRoles')
      .select(['id', 'title as name'])
      .where('isAdopted', '=', true)
      .where(matchesSearch('search', text))
      .orderBy(closeness('search', text), 'desc')
      .orderBy(sql`length(title)`)
      .orderBy('id')
      .limit(mostSuggested.roles)
      .execute();
    if (roles.length > 0) return roles;
  }
  return [];
}

function suggestSkills({ db }: UserContext, roleId: number | undefined) {
  const skills = db
    .selectFrom('skills')
    .select(['skills.id', 'skills.name'])
    .where('retiredAt', 'is', null)
    .limit(mostSuggested.skills);
  if (roleId) {
    return skills
      .innerJoin('jobRoleSkills', 'skillId', 'skills.id')
      .where('roleId', '=', roleId)
      .orderBy('isRequired', 'desc')
      .orderBy(byName('skills.name'))
      .execute();
  }
  return skills
    .innerJoin('cardSkills', 'skillId', 'skills.id')
    .innerJoin('cards', 'cards.id', 'cardId')
    .where('cards.status', '=', 'published')
    .groupBy('skills.id')
    .orderBy(sql`count(*)`, 'desc')
    .orderBy('skills.id')
    .execute();
}
