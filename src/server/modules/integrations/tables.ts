export interface CalendarFeed {
  personId: number;
  tokenHash: string;
  createdAt: Date;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    calendarFeeds: CalendarFeed;
  }
}
