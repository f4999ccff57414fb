import type { ParseKeys } from 'i18next';
import type { ReactNode } from 'react';
import { listMyAssignments } from '#contract/assignments.ts';
import { listCertificates } from '#contract/certificates.ts';
import { listReceivedShares } from '#contract/sharing.ts';
import { listCardBookmarks } from '#contract/social.ts';
import { paths } from '#rules/paths.ts';
import { Bookmarks } from '#web/entities/social/Bookmarks.tsx';
import { MyAssignments } from '#web/features/assignments/MyAssignments.tsx';
import { MyShares } from '#web/features/assignments/MyShares.tsx';
import { HeldCertificates } from '#web/features/certificates/HeldCertificates.tsx';
import { MyClasses } from '#web/features/classes/MyClasses.tsx';
import { ProgressList } from '#web/features/learning/ProgressList.tsx';
import { OwnTranscript } from '#web/features/records/Transcript.tsx';
import type { Guard } from '#web/lib/session.ts';

interface LearningTab {
  to: string;
  label: ParseKeys;
  /** Without one, everyone who can open the page has the tab. */
  guard?: Guard;
  content: ReactNode;
}

/** The tabs of My learning, in order. Each address is also listed in `app/pages.ts`. */
export const learningTabs: LearningTab[] = [
  {
    to: paths.myLearning,
    label: 'assignments.assignedToYou',
    guard: listMyAssignments,
    content: <MyAssignments />,
  },
  {
    to: '/learning/in-progress',
    label: 'learning.states.in_progress',
    content: <ProgressList state="in_progress" />,
  },
  {
    to: paths.myShares,
    label: 'assigning.share.tab',
    guard: listReceivedShares,
    content: <MyShares />,
  },
  {
    to: paths.bookmarks,
    label: 'cardBookmarks.title',
    guard: listCardBookmarks,
    content: <Bookmarks />,
  },
  { to: paths.myClasses, label: 'classes.title', content: <MyClasses /> },
  {
    to: '/learning/completed',
    label: 'learning.states.completed',
    content: <ProgressList state="completed" />,
  },
  {
    to: paths.myCertificates,
    label: 'nav.certificates',
    guard: listCertificates,
    content: <HeldCertificates />,
  },
  { to: paths.transcript, label: 'records.transcript', content: <OwnTranscript /> },
];
