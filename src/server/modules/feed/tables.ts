import type { Generated } from 'kysely';
import type { Carousel } from '#contract/feed.ts';
import type { Design } from '#contract/home-pages.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { FeedPlace } from '#rules/feed.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    featuredCards: { cardId: number; featuredAt: Date };
    /** Made afresh by a job, since counting every completion is too slow for a page. */
    popularCards: { cardId: number; people: number };
    dismissedRecommendations: { personId: number; cardId: number };
    /** `previousAt` is the end of the visit before, so that what is new stays marked throughout this one. */
    feedVisits: { personId: number; place: FeedPlace; visitedAt: Date; previousAt: Date };
    homePages: {
      id: Generated<number>;
      name: string;
      position: number;
      draft: Jsonb<Design>;
      published: Jsonb<Design | null>;
      publishedAt: Date | null;
      version: Generated<number>;
    };
    /** At most one row. A skill in it may since have been merged, so read it through `merged_into`. */
    carousels: { items: Jsonb<Carousel[]>; version: number };
  }
}
