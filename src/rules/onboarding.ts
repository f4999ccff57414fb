export const onboardingSteps = [
  'profile',
  'locale',
  'role',
  'skills',
  'goals',
  'groups',
  'channels',
] as const;
export type OnboardingStep = (typeof onboardingSteps)[number];

/** Those that ask for a choice. A required one cannot be passed without it. */
export const requirableSteps = ['role', 'skills', 'goals', 'groups', 'channels'] as const;
export type RequirableStep = (typeof requirableSteps)[number];

export const presetNames = ['v1', 'v3', 'v5', 'financial', 'telecom'] as const;

/** Starting points for an organisation's own list of steps. */
export const onboardingPresets: Record<
  (typeof presetNames)[number],
  { steps: OnboardingStep[]; required: RequirableStep[] }
> = {
  v1: { steps: ['profile', 'locale'], required: [] },
  v3: { steps: ['profile', 'locale', 'skills', 'goals', 'groups', 'channels'], required: [] },
  v5: {
    steps: ['profile', 'locale', 'role', 'skills', 'goals', 'groups', 'channels'],
    required: [],
  },
  financial: { steps: ['profile', 'role', 'skills', 'locale'], required: ['role'] },
  telecom: {
    steps: ['locale', 'profile', 'role', 'skills', 'groups'],
    required: ['role', 'skills'],
  },
};
