import type { CardType } from './cards.ts';
import type { OpportunityKind } from './opportunities.ts';

interface CardAddress {
  slug: string;
  /** Without it, the address leads on to the right one. */
  cardType?: CardType;
}

/** The pages that features and notifications link to. `web/app/pages.ts` says what each one shows. */
export const paths = {
  signIn: '/user/login',
  signOut: '/sign_out',
  signUp: '/user/signup',
  preRegister: '/user/pre_register',
  register: '/register',
  invitation: '/invitation',
  microSignIn: '/user/micro_org_login',
  forgotPassword: '/forgot_password',
  passwordReset: (token: string) => `/forgot_password/confirm/${token}`,
  secondStep: '/okta-verify',
  onboarding: '/onboarding',
  /** Goes on to `next`, by way of whatever is due first. With none, it goes to the person's start page. */
  visit: '/visit',
  accessDenied: '/access-denied',
  /** A server route, so it needs a full page load. */
  startSso: (providerId: string, next = '/') =>
    `/sso/${providerId}/start?${new URLSearchParams({ next })}`,
  myLearning: '/learning/my-learning',
  transcript: '/learning/transcript',
  library: '/content',
  newCard: '/insights/new',
  card: ({ slug, cardType }: CardAddress) =>
    `/${cardType === 'pathways' || cardType === 'journey' ? cardType : 'insights'}/${slug}`,
  editCard({ slug, cardType }: CardAddress) {
    if (cardType === 'pathways') return `/pathways/${slug}/edit/content`;
    return cardType === 'journey' ? `/journeys/${slug}/edit/content` : `/insights/${slug}/edit`;
  },
  comment: (card: CardAddress, id: number): string => `${paths.card(card)}?comment=${id}`,
  quizResults: ({ slug }: CardAddress) => `/insights/${slug}/quiz/results`,
  scormImport: '/content/scorm-import',
  scormResults: ({ slug }: CardAddress) => `/insights/${slug}/scorm/results`,
  scormWindow: ({ slug }: CardAddress) => `/insights/${slug}/scorm/play`,
  evaluation: ({ slug }: CardAddress) => `/insights/${slug}/evaluation`,
  approvals: '/approvals',
  submissions: ({ slug }: CardAddress) => `/insights/${slug}/project/viewSubmissions`,
  classes: ({ slug }: CardAddress) => `/insights/${slug}/vilt/view`,
  roster: ({ slug }: CardAddress, classId: number) =>
    `/insights/${slug}/vilt/registeredusers?class=${classId}`,
  streams: '/video_streams',
  newStream: '/video_streams/new',
  /** Once the stream is past, it leads on to the card's own page. */
  stream: ({ slug }: CardAddress) => `/video_streams/${slug}`,
  myShares: '/learning/shared',
  bookmarks: '/learning/bookmarks',
  myClasses: '/learning/classes',
  /** A server route, so it needs a full page load. */
  launchClass: '/api/v2/ilt/launch' as const,
  player: ({ slug }: CardAddress, step: number | 'end') =>
    `/curriculum-player/${slug}?step=${step}`,
  onePlayer: ({ slug }: CardAddress) => `/one-player/${slug}`,
  publicCard: ({ slug }: CardAddress) => `/mobile-insights/${slug}`,
  /** By id where the person has no handle, or it is not at hand. */
  profile: ({ id, handle }: { id: number; handle?: string | null }, page = '') =>
    `/${handle ? `@${handle}` : `~${id}`}${page && `/${page}`}`,
  me: '/me/overview',
  ownPoints: '/me/points',
  wallet: '/me/skill-coins',
  ledger: '/me/ledger',
  mySubscription: '/me/my-subscription',
  subscriptionPlans: '/subscription-plans',
  billing: '/admin/billing',
  payments: '/admin/billing/payments',
  stripeSetUp: '/admin/billing/stripe',
  coinsAdmin: '/admin/skill-coins',
  leaderboard: '/leaderboard',
  passport: '/me/skills-passport',
  updateSkills: '/update-skills',
  credentialReviews: '/approvals/credentials',
  mySkills: '/me/skills',
  skillsDirectory: '/skills-directory',
  skill: (id: number | ':id') => `/skills-directory/${id}`,
  feed: (name: string) => `/feed/${name}`,
  discover: '/discover',
  contentProvider: (name: string) => `/discover/${encodeURIComponent(name)}`,
  libraryIndex: '/library',
  homePages: '/configure/homepage',
  carousels: '/admin/discover',
  topic: (skillId?: number) => `/topic${skillId ? `?skillId=${skillId}` : ''}`,
  skillsGraph: (centre?: { kind: string; id: number }) =>
    `/skills-graph${centre ? `?kind=${centre.kind}&id=${centre.id}` : ''}`,
  channels: (filter = 'all') => `/channels/${filter}`,
  newChannel: '/channels/new',
  curationQueue: '/feed/curate',
  channelSubmissions: '/feed/submission',
  channel: ({ slug }: { slug: string }, page = '') => `/channel/${slug}${page && `/${page}`}`,
  career: '/career',
  roles: '/career/job-roles',
  vacancies: '/career/job-vacancies',
  projects: '/career/projects',
  mentors: '/career/mentorship',
  opportunity: ({ kind, slug }: { kind: OpportunityKind; slug: string }, page = '') =>
    `/career/detail/${kind.replace('_', '-')}/${slug}${page && `/${page}`}`,
  careerPath: (roleId: number | ':roleId') => `/career/path/${roleId}`,
  plans: '/career/plans',
  /** Without a plan's id, it leads to one's own plan for the role, or offers to make one by way of the roles in `via`. */
  plan: (roleId: number | ':roleId', planId?: number | ':planId?') =>
    `/career/plan/${roleId}${planId ? `/${planId}` : ''}`,
  checkin: (id: number | ':conversationId') => `/checkin/${id}`,
  search(q = '', type?: string) {
    const query = new URLSearchParams({ ...(q && { q }), ...(type && { type }) });
    return query.size > 0 ? `/smartsearch?${query}` : '/smartsearch';
  },
  missedSearches: '/admin/missed-searches',
  untaughtSkills: '/admin/untaught-skills',
  newProject: '/career/project/new',
  myProjects: '/career/projects/mine',
  ownedProjects: '/career/projects/owned',
  allProjects: '/career/projects/all',
  /** Where its owners answer applications. */
  applicants: ({ kind, slug }: { kind: OpportunityKind; slug: string }) =>
    `/career/detail/${kind.replace('_', '-')}/${slug}/manage`,
  releases: '/approvals/releases',
  myMentorships: '/career/mentorship/mine',
  mentorship: (id: number | ':id') => `/career/mentorship/mine/${id}`,
  mentor: ({ slug }: { slug: string }) => `/career/detail/mentorship/${slug}`,
  mentorProfile: '/career/mentorship/profile',
  mentorshipAdmin: '/admin/mentorship',
  sourcing: '/sourcing',
  newVacancy: '/sourcing/new',
  importVacancies: '/sourcing/import',
  sourcingFor: ({ slug }: { slug: string }, page = '') =>
    `/sourcing/manage/vacancy/${slug}${page && `/${page}`}`,
  careerPreferences: '/settings/career-preferences',
  recruiterView: '/settings/career-preferences/sourcing',
  assessment: '/skills-assessment',
  selfAssessment: '/skills-assessment/personal',
  peerRatings: '/skills-assessment/peers',
  skillReviews: '/skills-assessment/manager-rating-review',
  skillReview: (personId: number | string) =>
    `/skills-assessment/manager-rating-review/${personId}`,
  receivedRequests: '/skills-assessment/requests/received',
  receivedRequest: (id: number) => `/skills-assessment/requests/received?request=${id}`,
  sentRequests: '/skills-assessment/requests/sent',
  receivedRatings: '/skills-assessment/ratings/received',
  sentRatings: '/skills-assessment/ratings/sent',
  teamSkills: '/manager-dashboard/skills',
  moderation: '/content/moderation',
  skillTags: '/content/skill-tags',
  role: (id: number | ':id', page = '') => `/career/detail/job-role/${id}${page && `/${page}`}`,
  newRole: (baseRoleId: number | ':baseRoleId?') => `/career/job-role/new/${baseRoleId}`,
  dashboard: '/manager-dashboard',
  teamDue: '/manager-dashboard/due',
  teamCertificates: '/manager-dashboard/certificates',
  teamApprovals: '/manager-dashboard/approvals',
  teamMember: (id: number | string) => `/manager-dashboard/people/${id}`,
  team: '/manager-dashboard/learning/content',
  teamTranscripts: '/manager-dashboard/learning/transcripts',
  /** Leads to whichever list of assignments the reader may open. */
  assignments: '/assignments',
  groups: '/org-groups',
  newGroup: '/org-groups/create',
  group: ({ slug }: { slug: string }, page = '') => `/teams/${slug}${page && `/${page}`}`,
  groupPost: ({ slug }: { slug: string }, id: number) => `/teams/${slug}/posts/${id}`,
  myCertificates: '/learning/certificates',
  allCertificates: '/admin/certificates',
  verify: (code = '') => `/verify${code && `/${code}`}`,
  notifications: '/notifications',
  notificationSettings: '/settings/triggers',
  unsubscribe: '/unsubscribe-emails',
  account: '/settings/details',
  security: '/settings/security',
  otherDetails: '/settings/other-details',
  integrations: '/settings/integrations',
  admin: '/admin',
  people: '/admin/people',
  peopleImports: '/admin/people/imports',
  peopleImport: (id: number) => `/admin/people/imports/${id}`,
  units: '/admin/people/departments',
  locations: '/admin/people/locations',
  jobTitles: '/admin/people/job-titles',
  customFields: '/admin/people/fields',
  invitations: '/admin/people/invitations',
  signInSettings: '/admin/sign-in',
  onboardingSettings: '/admin/onboarding',
  branding: '/admin/branding',
  menuEditor: '/admin/menu',
  languages: '/admin/languages',
  languageTexts: (language: string) => `/admin/languages/${language}`,
  mailSettings: '/admin/mail',
  organisations: '/admin/organisations',
  accessRoles: '/admin/roles',
  providers: '/admin/single-sign-on',
  provider: (id: string, page = '') => `/admin/single-sign-on/${id}${page && `/${page}`}`,
  provisioning: '/admin/provisioning',
  apiTokens: '/admin/api-tokens',
  apiDocs: '/developers',
  adminApiDocs: '/admin/api',
  webhooks: '/admin/webhooks',
  recordStore: '/admin/record-store',
  deliveries: (id: number) => `/admin/deliveries/${id}`,
  peopleFeed: '/admin/people-feed',
  outbox: '/admin/outbox',
  failedJobs: '/admin/failed-jobs',
  taxonomy: '/admin/taxonomy',
  skillCategories: '/admin/taxonomy/categories',
  levels: '/admin/taxonomy/levels',
  managedRoles: '/admin/taxonomy/job-roles',
  jobLists: '/admin/taxonomy/job-families',
  roleLinks: '/admin/taxonomy/career-paths',
  taxonomyImport: '/admin/taxonomy/import',
  extensions: '/admin/extensions',
  extension: ({ name, tenant }: { name: string; tenant: string }) =>
    `/apps/${name}${tenant === 'default' ? '' : `/${tenant}`}`,
  loaderTesting: '/mfe-loader-testing',
  courseSources: '/admin/course-sources',
  analytics: (dashboard = 'overview-performance') => `/analytics/${dashboard}`,
  compliance: '/admin/compliance',
  teamCompliance: '/manager-dashboard/compliance',
  reports: '/reports',
  newReport: '/reports/new',
  report: (id: number | ':id') => `/reports/${id}`,
  editReport: (id: number | ':id') => `/reports/${id}/edit`,
  records: '/admin/records',
  historyImports: '/admin/records/imports',
  blockedPeople: '/manage-block-users',
  mediaHub: '/admin/media',
  allAssignments: '/admin/assignments',
  givenAssignments: (isAdmin = false) => `${isAdmin ? '/admin' : ''}/assignments/given`,
  givenAssignment: (id: number | ':id', isAdmin = false) =>
    `${isAdmin ? '/admin' : ''}/assignments/given/${id}`,
  settings: '/admin/settings',
  ownData: '/settings/your-data',
  privacy: '/admin/privacy',
  auditLog: '/admin/audit-log',
};

/** Where to go after signing in: the given path if it is on our own site, and otherwise the home page. */
export function safeReturnPath(path: string | null | undefined): string {
  const ownSite = 'https://own.invalid';
  const target = path?.startsWith('/') ? URL.parse(path, ownSite) : null;
  // `/.//elsewhere.example` is on our site, but its tidied path would be read as another.
  if (target?.origin !== ownSite || target.pathname.startsWith('//')) return '/';
  return target.pathname + target.search + target.hash;
}

export const isWebAddress = (text: string) => /^https?:\/\//i.test(text) && URL.canParse(text);
