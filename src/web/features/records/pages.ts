import { listRecordableCards, listRecordHolders } from '#contract/records.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';
import type { Guard } from '#web/lib/session.ts';

const places: [path: string, guard: Guard][] = [
  [paths.teamTranscripts, { ...listRecordHolders, access: ['LEAD_TEAM'] }],
  [paths.records, listRecordableCards],
];

export const recordPages: PageEntry[] = places.flatMap(([path, guard]) => [
  { path, guard, load: () => import('./HoldersPage.tsx') },
  { path: `${path}/:personId`, guard, load: () => import('./TranscriptPage.tsx') },
]);
