export const certificateProblems = {
  certificateNotFound: [404, 'No certificate has this code.'],
  tooManyVerifications: [
    429,
    'Too many certificates have been checked from your network. Try again in {{minutes}} min.',
  ],
  certificateEnded: [409, 'This certificate has already been revoked or replaced.'],
  certificateNameCurrent: [409, 'The certificate already has its holder’s present name.'],
  certificateNotRenewable: [409, 'This certificate cannot be renewed now.'],
  certificateNotOffered: [409, 'Publish this with its certificate switched on first.'],
  certificateNotAllowed: [403, 'You may not add or change a certificate. Ask an administrator.'],
} as const;
