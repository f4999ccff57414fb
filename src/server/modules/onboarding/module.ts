import * as contract from '#contract/onboarding.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { finishStep } from './finish-step.ts';
import { personalData } from './privacy.ts';
import { chosenSteps, getOnboarding, requiredSteps } from './read-onboarding.ts';

export const onboarding: Module = {
  name: 'onboarding',
  personalData,
  settings: [chosenSteps, requiredSteps],
  routes: [
    route(contract.getOnboarding, getOnboarding),
    route(contract.finishOnboardingStep, finishStep),
  ],
};
