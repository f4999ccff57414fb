import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const signUp = () => import('./SignUpPage.tsx');
const outcome = () => import('./ResetOutcomePage.tsx');

const forVisitors: Omit<PageEntry, 'guard'>[] = [
  { path: paths.signIn, forVisitors: 'core', load: () => import('./SignInPage.tsx') },
  { path: paths.microSignIn, forVisitors: 'core', load: () => import('./MicroSignInPage.tsx') },
  { path: paths.signUp, forVisitors: 'signUp', load: signUp },
  { path: paths.register, forVisitors: 'registrationFields', load: signUp },
  {
    path: paths.preRegister,
    forVisitors: 'preRegistration',
    load: () => import('./PreRegisterPage.tsx'),
  },
  {
    path: paths.forgotPassword,
    forVisitors: 'passwordReset',
    load: () => import('./ForgotPasswordPage.tsx'),
  },
  {
    path: `${paths.forgotPassword}/confirm/:token`,
    forVisitors: 'passwordReset',
    load: () => import('./ResetPasswordPage.tsx'),
  },
  ...['sent', 'changed/:token?', 'invalid'].map((name) => ({
    path: `${paths.forgotPassword}/${name}`,
    forVisitors: 'passwordReset' as const,
    load: outcome,
  })),
];

export const identityPages: PageEntry[] = [
  ...forVisitors,
  { path: '/set-password', load: () => import('./SetPasswordPage.tsx') },
  { path: paths.invitation, load: () => import('./InvitationPage.tsx') },
  { path: paths.secondStep, load: () => import('./SecondStepPage.tsx') },
  { path: paths.signOut, load: () => import('./SignOutPage.tsx') },
  { path: paths.accessDenied, load: () => import('./AccessDeniedPage.tsx') },
].map((page) => ({ ...page, guard: 'public' }));

export const identityRedirects = {
  '/log_in': paths.signIn,
  '/log_out': paths.signOut,
  '/create_account': paths.signUp,
  '/pre_register': paths.preRegister,
  '/access_denied': paths.accessDenied,
  '/onboard/v2': paths.onboarding,
  '/sent': `${paths.forgotPassword}/sent`,
  '/confirm': `${paths.forgotPassword}/invalid`,
  '/confirm/:token': `${paths.forgotPassword}/confirm/:token`,
  '/changed/:token?': `${paths.forgotPassword}/changed`,
  '/invalid': `${paths.forgotPassword}/invalid`,
};
