import { getOwnAssessment, getReview, listSentRatings } from '#contract/skill-assessments.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';
import type { Guard } from '#web/lib/session.ts';

const guard = getOwnAssessment;
export const reviewsGuard: Guard = { access: 'signed-in', feature: 'skillReview' };

export const skillAssessmentPages: PageEntry[] = [
  { path: paths.assessment, guard, load: () => import('./OverviewPage.tsx') },
  { path: paths.selfAssessment, guard, load: () => import('./SelfAssessmentPage.tsx') },
  { path: paths.peerRatings, guard, load: () => import('./PeersPage.tsx') },
  { path: paths.skillReviews, guard: reviewsGuard, load: () => import('./ReviewsPage.tsx') },
  {
    path: paths.skillReview(':personId'),
    guard: getReview,
    load: () => import('./ReviewPage.tsx'),
  },
  { path: paths.receivedRequests, guard, load: () => import('./ReceivedRequestsPage.tsx') },
  { path: paths.sentRequests, guard, load: () => import('./SentRequestsPage.tsx') },
  { path: paths.receivedRatings, guard, load: () => import('./ReceivedRatingsPage.tsx') },
  { path: paths.sentRatings, guard: listSentRatings, load: () => import('./SentRatingsPage.tsx') },
];

export const skillAssessmentRedirects = {
  '/skills-assessment/requests': paths.receivedRequests,
  '/skills-assessment/ratings': paths.receivedRatings,
};
