import {
  getMentor,
  getMentorshipOverview,
  getOwnMentorProfile,
  searchMentors,
} from '#contract/mentors.ts';
import { listMentorships } from '#contract/mentorships.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const mentorshipPages: PageEntry[] = [
  { path: paths.mentors, guard: searchMentors, load: () => import('./MentorsPage.tsx') },
  {
    path: paths.mentor({ slug: ':slug' }),
    guard: getMentor,
    load: () => import('./MentorPage.tsx'),
  },
  {
    path: paths.mentorProfile,
    guard: getOwnMentorProfile,
    load: () => import('./ProfilePage.tsx'),
  },
  {
    path: paths.myMentorships,
    guard: listMentorships,
    load: () => import('./MyMentorshipsPage.tsx'),
  },
  {
    path: paths.mentorship(':id'),
    guard: listMentorships,
    load: () => import('./pair/MentorshipPage.tsx'),
  },
  {
    path: paths.mentorshipAdmin,
    guard: getMentorshipOverview,
    load: () => import('./admin/AdminPage.tsx'),
  },
];
