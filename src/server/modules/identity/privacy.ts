import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'account',
      { table: 'passwords', by: 'personId', shows: ['setAt'], erase: 'delete' },
      { table: 'passwordLinks', by: 'personId', shows: ['email', 'expiresAt'], erase: 'delete' },
      { table: 'passwordResets', by: 'personId', shows: ['email', 'expiresAt'], erase: 'delete' },
      {
        table: 'sessions',
        by: 'personId',
        shows: ['method', 'address', 'userAgent', 'createdAt', 'activeAt', 'expiresAt'],
        erase: 'delete',
      },
      { table: 'sessions', by: 'actingAs', shows: [], erase: 'delete' },
      { table: 'authenticators', by: 'personId', shows: ['createdAt'], erase: 'delete' },
      { table: 'recoveryCodes', by: 'personId', shows: [], erase: 'delete' },
      { table: 'trustedBrowsers', by: 'personId', shows: ['expiresAt'], erase: 'delete' },
      { table: 'ssoAccounts', by: 'personId', erase: 'delete' },
      {
        table: 'ssoSessions',
        by: 'sessionId',
        via: 'sessions',
        shows: ['remoteName'],
        erase: 'delete',
      },
      {
        table: 'ssoAttempts',
        by: 'confirmsSessionId',
        via: 'sessions',
        shows: [],
        erase: 'delete',
      },
    ),
    ...actedOn({ table: 'passwordLinks', by: 'createdBy', shows: ['expiresAt'] }),
  ],
  mentions: namedIn('account', { table: 'ssoTests', json: ['result'], erase: 'delete' }),
};
