import { createChannel, listChannels } from '#contract/channels.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

const guard = listChannels;
const list = () => import('./ChannelsPage.tsx');

export const channelPages: PageEntry[] = [
  { path: paths.newChannel, guard: createChannel, load: () => import('./NewChannelPage.tsx') },
  // The menu finds its guard by the exact path.
  { path: paths.channels(), guard, load: list },
  { path: paths.channels(':filter/*'), guard, load: list },
  { path: '/channel/:slug/edit/:part?', guard, load: () => import('./editor/EditorPage.tsx') },
  { path: '/channel/:slug/*', guard, load: () => import('./ChannelPage.tsx') },
  { path: paths.curationQueue, guard, load: () => import('./curation/QueuePage.tsx') },
  { path: paths.channelSubmissions, guard, load: () => import('./curation/SubmissionsPage.tsx') },
];
