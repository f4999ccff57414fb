/** Refusals of signing in, signing up and acting for someone. */
export const identityProblems = {
  wrongCredentials: [401, 'The address or employee id, or the password, is not right.'],
  confirmationNeeded: [
    403,
    'Show again who you are, with your password or at your sign-in provider.',
  ],
  accountLocked: [429, 'Your account is locked. Try again in {{minutes}} min.'],
  tooManyAttempts: [
    429,
    'Too many sign-ins from your network have failed. Try again in {{minutes}} min.',
  ],
  passwordLinkInvalid: [
    410,
    'This link has expired or has already been used. Ask your administrator for a new one.',
  ],
  addressNotAllowed: [403, 'Your IP Address is not allowed'],
  secondStepRequired: [401, 'Enter the code from your authenticator app to finish signing in.'],
  notWhileActing: [403, 'This cannot be done while you are acting for someone else.'],
  notWithToken: [403, 'This cannot be done with an API token. Sign in instead.'],
  ssoRequired: [403, 'Your organisation signs in with single sign-on, not with passwords.'],
  resetLinkInvalid: [410, 'This link has expired or has already been used. Ask for a new one.'],
  tooManyMails: [
    429,
    'Too many e-mails have been asked for. Look in your inbox, or try again in {{minutes}} min.',
  ],
  alreadyEnrolled: [
    409,
    'An authenticator has just been set up for you elsewhere. Reload the page.',
  ],
  mfaIsRequired: [
    409,
    'Your organisation requires two-step verification. You can change your authenticator instead.',
  ],
  cannotActFor: [
    403,
    'You cannot act for this person. They may have left, or hold access that you do not.',
  ],
  signInSettingsClosed: [
    403,
    'Only someone who manages sign-in can change how people sign in, and only when signed in as themselves.',
  ],
  notForYourself: [409, 'You cannot do this to your own account or organisation.'],
  nameIsFixed: [
    403,
    'Your name comes from your organisation’s records. Ask an administrator to correct it.',
  ],
  invitationInvalid: [410, 'This link has expired, has been withdrawn or has already been used.'],
  registrationAnswered: [409, 'This has already been answered, or has been withdrawn.'],
  stepNotDue: [409, 'An earlier step is not finished. Reload the page to go to it.'],
  stepNeedsChoice: [422, 'Your organisation asks you to make a choice here.'],
  detailsMissing: [422, 'These details are required: {{fields}}.'],
  roleIsFixed: [409, 'Your job role comes from your organisation’s records.'],
} as const;
