import { getPeopleFeed } from '#contract/people-feed.ts';
import { listWebhooks } from '#contract/webhooks.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const integrationPages: PageEntry[] = [
  { path: paths.webhooks, guard: listWebhooks, load: () => import('./WebhooksPage.tsx') },
  { path: paths.recordStore, guard: listWebhooks, load: () => import('./RecordStorePage.tsx') },
  {
    path: '/admin/deliveries/:id',
    guard: listWebhooks,
    load: () => import('./DeliveriesPage.tsx'),
  },
  { path: paths.peopleFeed, guard: getPeopleFeed, load: () => import('./PeopleFeedPage.tsx') },
];
