import type { OnboardingStep } from '#rules/onboarding.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** The steps that a person has finished. The role step keeps their choice until the end. */
    onboardingSteps: { personId: number; step: OnboardingStep; jobRoleId: number | null };
  }
}
