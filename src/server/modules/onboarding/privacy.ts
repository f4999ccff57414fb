import { about, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about('profile', { table: 'onboardingSteps', by: 'personId', erase: 'delete' }),
};
