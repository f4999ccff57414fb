import { listSettings, type SettingGroup } from '#contract/org.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const ownPages: Partial<Record<SettingGroup, string>> = {
  signIn: paths.signInSettings,
  signUp: paths.signInSettings,
  security: paths.signInSettings,
  branding: paths.branding,
  navigation: paths.menuEditor,
  onboarding: paths.onboardingSettings,
  languages: paths.languages,
  mail: paths.mailSettings,
  mentorship: paths.mentorshipAdmin,
};

/** A group with no page of its own is on the general one, so a new module's settings appear by themselves. */
export const pageOfSetting = (group: SettingGroup) => ownPages[group] ?? paths.settings;

export const settingsPages: PageEntry[] = [
  { path: paths.settings, load: () => import('./SettingsPage.tsx') },
  { path: paths.signInSettings, load: () => import('./SignInSettingsPage.tsx') },
  { path: paths.branding, load: () => import('./BrandingPage.tsx') },
  { path: paths.menuEditor, load: () => import('./MenuPage.tsx') },
  { path: paths.onboardingSettings, load: () => import('./OnboardingSettingsPage.tsx') },
  { path: paths.mailSettings, load: () => import('./MailPage.tsx') },
].map((page) => ({ ...page, guard: listSettings }));
