import { z } from 'zod';
import { onboardingSteps } from '#rules/onboarding.ts';
import { openTo } from '#rules/standing.ts';
import { id, named, nothing } from './common.ts';
import { endpoint } from './endpoint.ts';

const onboarding = z.object({
  steps: z.array(
    z.object({ key: z.enum(onboardingSteps), isDone: z.boolean(), isRequired: z.boolean() }),
  ),
  /** The first that is not done. */
  step: z.enum(onboardingSteps).nullable(),
  onboardingCompleted: z.boolean(),
  /** `isFixed` when it comes from the organisation's records. */
  role: named.extend({ isFixed: z.boolean() }).nullable(),
  /** By the person's job title. */
  suggestedRoles: z.array(named),
  /** Those that the role needs, or else those that most content teaches. */
  suggestedSkills: z.array(named),
});
export type Onboarding = z.output<typeof onboarding>;

const own = {
  access: 'signed-in',
  feature: 'core',
  standings: openTo.inOwnName,
  output: onboarding,
} as const;

export const getOnboarding = endpoint({
  ...own,
  name: 'getOnboarding',
  summary: 'One’s own steps of onboarding, and how far one is',
  method: 'GET',
  path: '/api/v1/me/onboarding',
  input: nothing,
});

export const finishOnboardingStep = endpoint({
  ...own,
  name: 'finishOnboardingStep',
  summary:
    'Mark a step as done, if it asks for nothing more. Onboarding is complete once no step is left',
  method: 'POST',
  path: '/api/v1/me/onboarding',
  input: z.object({
    step: z.enum(onboardingSteps).nullable(),
    /** For the role step. It becomes the person's role when onboarding is complete. */
    jobRoleId: id.nullable().default(null),
  }),
});
