/** Parts of the product for people who are signed in. Each can also be limited to some groups. */
export const memberFeatures = [
  'analytics',
  'assignments',
  'calendarFeed',
  'careerGrowth',
  'careerPaths',
  'channels',
  'chatbot',
  'developmentPlans',
  'discover',
  'groupAnalytics',
  'groups',
  'leaderboard',
  'learningCredits',
  'library',
  'liveStreams',
  'mentorship',
  'projects',
  'proxies',
  'reports',
  'search',
  'skillAssessment',
  'skillReview',
  'skillsDirectory',
  'skillsGraph',
  'social',
  'sourcing',
  'transcriptDownload',
  'vacancies',
] as const;
export type MemberFeature = (typeof memberFeatures)[number];

/** Parts of the product that an organisation can switch off, with their endpoints and pages. */
export const optionalFeatures = [
  ...memberFeatures,
  'blockUsers',
  'passwordReset',
  'preRegistration',
  'publicCards',
  'recurringAssignments',
  'registrationFields',
  'signUp',
  'subscriptions',
  'wallet',
] as const;
export type OptionalFeature = (typeof optionalFeatures)[number];

export type Feature = OptionalFeature | 'core';
