/** The headings of an export and of an erasure's preview, in order. */
export const privacyTopics = [
  'profile',
  'employment',
  'account',
  'learning',
  'certificates',
  'signatures',
  'assignments',
  'skills',
  'career',
  'applications',
  'mentoring',
  'community',
  'content',
  'notifications',
  'payments',
  'files',
  'imports',
  'actions',
  'audit',
] as const;
export type PrivacyTopic = (typeof privacyTopics)[number];

export const retentionRules = ['certificateRetentionYears', 'signatureRetentionYears'] as const;
export type RetentionRule = (typeof retentionRules)[number];

/** What stands where a name stood. */
export const erasedName = 'Erased person';
