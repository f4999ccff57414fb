import type { Module } from '#platform/module.ts';
import { allowedAddresses } from './allow-list.ts';
import { forcedSso } from './forced-sso.ts';
import { accountChanged, emergencySignIn, passwordReset } from './notices.ts';
import { mailPasswordReset } from './password-resets.ts';
import { personalData } from './privacy.ts';
import { routes } from './routes.ts';
import { endAccessOfLeavers, removeExpired } from './sessions.ts';
import {
  idleTimeout,
  isMfaAskedAfterSso,
  mfaPolicy,
  passwordResetFlag,
  proxiesFlag,
  sessionHours,
} from './settings.ts';
import { sso } from './sso/index.ts';

export const identity: Module = {
  name: 'identity',
  personalData,
  permissions: { IMPERSONATE: 'org_admin', MANAGE_SIGN_IN: 'org_admin' },
  routes: [...routes, ...sso.routes],
  protocolRoutes: sso.protocolRoutes,
  settings: [
    forcedSso,
    passwordResetFlag,
    mfaPolicy,
    isMfaAskedAfterSso,
    sessionHours,
    idleTimeout,
    allowedAddresses,
    proxiesFlag,
  ],
  notifications: [passwordReset, accountChanged, emergencySignIn],
  jobs: [removeExpired, mailPasswordReset, ...sso.jobs],
  subscriptions: [endAccessOfLeavers],
};
