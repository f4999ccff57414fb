import * as accounts from '#contract/accounts.ts';
import { getOwnAddress } from '#contract/appearance.ts';
import * as confirmation from '#contract/confirmation.ts';
import * as identity from '#contract/identity.ts';
import * as mfa from '#contract/mfa.ts';
import * as passwords from '#contract/passwords.ts';
import { route } from '#platform/http/route.ts';
import { getAccount, resetMfa, signOutPerson, unlockAccount } from './accounts.ts';
import { listActingTargets, startActing, stopActing } from './acting/act.ts';
import { getConfirmation, startConfirmation } from './confirmation.ts';
import { getCurrentUser } from './current-user.ts';
import { listDevices, signOutDevices } from './devices.ts';
import { recordActivity } from './find-actor.ts';
import {
  confirmEnrolment,
  getAuthenticator,
  removeOwnAuthenticator,
  replaceRecoveryCodes,
  startEnrolment,
} from './mfa/enrolment.ts';
import { passSecondStep } from './mfa/second-step.ts';
import { createPasswordLink, findLinkOwner, redeemPasswordLink } from './password-links.ts';
import { findResetOwner, requestPasswordReset, resetPassword } from './password-resets.ts';
import { changePassword } from './passwords.ts';
import { endSession } from './sessions.ts';
import { signInWithPassword } from './sign-in-with-password.ts';
import { checkCredentials } from './sign-in.ts';
import { singleLogoutUrl } from './sso/index.ts';

const asLinkOwner = (owner: Awaited<ReturnType<typeof findLinkOwner>>) => ({
  person: owner
    ? { firstName: owner.firstName, signInName: owner.email ?? owner.employeeId ?? '' }
    : null,
});

export const routes = [
  route(identity.signIn, async (ctx, { email, password }, browser) =>
    signInWithPassword(ctx, await checkCredentials(ctx, email, password, browser.address), browser),
  ),
  route(identity.signOut, async (ctx, _, browser) => {
    const url = await singleLogoutUrl(ctx, ctx.actor.sessionId ?? 0);
    await endSession(ctx);
    browser.clearSession();
    return { singleLogoutUrl: url };
  }),
  route(identity.reportActivity, (ctx) => recordActivity(ctx, ctx.actor.sessionId)),
  route(identity.getMe, (ctx, _, { sessionToken = '' }) => getCurrentUser(ctx, sessionToken)),
  route(identity.listDevices, listDevices),
  route(identity.signOutDevices, (ctx, { id }) => signOutDevices(ctx, ctx.actor.id, id)),
  route(getOwnAddress, async (_ctx, _, caller) => caller),

  route(passwords.changePassword, (ctx, input, { sessionToken }) =>
    changePassword(ctx, input, sessionToken),
  ),
  route(passwords.createPasswordLink, (ctx, { id }) => createPasswordLink(ctx, id)),
  route(confirmation.getConfirmation, getConfirmation),
  route(confirmation.startConfirmation, startConfirmation),
  route(passwords.checkPasswordLink, async (ctx, { token }) =>
    asLinkOwner(await findLinkOwner(ctx, token)),
  ),
  route(passwords.redeemPasswordLink, async (ctx, { token, password }, browser) =>
    signInWithPassword(ctx, await redeemPasswordLink(ctx, token, password), browser),
  ),
  route(passwords.requestPasswordReset, (ctx, { email }, { address }) =>
    requestPasswordReset(ctx, email, address),
  ),
  route(passwords.checkPasswordReset, async (ctx, { token }) =>
    asLinkOwner(await findResetOwner(ctx, token)),
  ),
  route(passwords.resetPassword, resetPassword),

  route(mfa.passSecondStep, passSecondStep),
  route(mfa.startEnrolment, (ctx, _, browser) => startEnrolment(ctx, browser)),
  route(mfa.confirmEnrolment, confirmEnrolment),
  route(mfa.getAuthenticator, getAuthenticator),
  route(mfa.replaceRecoveryCodes, replaceRecoveryCodes),
  route(mfa.removeAuthenticator, removeOwnAuthenticator),

  route(accounts.getAccount, getAccount),
  route(accounts.unlockAccount, unlockAccount),
  route(accounts.resetMfa, resetMfa),
  route(accounts.signOutPerson, signOutPerson),
  route(accounts.listActingTargets, listActingTargets),
  route(accounts.startActing, startActing),
  route(accounts.stopActing, (ctx, _, browser) => stopActing(ctx, browser)),
];
