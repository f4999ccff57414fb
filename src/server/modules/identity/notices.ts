import { mayManageAccountOf } from '#modules/people/api.ts';
import type { NotificationKind } from '#platform/module.ts';

const letter = { mail: 'immediate', isMandatory: true, isMailOnly: true } as const;

export const passwordReset: NotificationKind<{ personId: number; organisation: string }> = {
  ...letter,
  key: 'passwordReset',
  mayReadLink: (ctx, { personId }) => mayManageAccountOf(ctx, personId),
};

/** Tells a person that their password or authenticator has changed, in case it was not they who changed it. */
export const accountChanged: NotificationKind<{ variant: 'password' | 'mfaAdded' | 'mfaRemoved' }> =
  {
    ...letter,
    key: 'accountChanged',
  };

export const emergencySignIn: NotificationKind<{ name: string }> = {
  key: 'emergencySignIn',
  mail: 'immediate',
  isMandatory: true,
  access: ['MANAGE_SIGN_IN'],
};
