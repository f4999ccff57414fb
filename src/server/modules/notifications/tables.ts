import type { Generated } from 'kysely';
import type { MailMode, MailState } from '#contract/notifications.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { MessageParams } from '#rules/messages.ts';

/** A whole day is offered for the reader to add. A time is an invitation, which a later `sequence` updates or cancels. */
export interface CalendarEntry {
  /** The same for every notice about one event. */
  key: string;
  title: string;
  when: { day: string } | { start: string; end: string };
  location?: string;
  sequence?: number;
  isCancelled?: boolean;
}

/** A mail that carries its own words and a secret link, to one fixed address. */
export interface Letter {
  kind: string;
  address: string;
  params: MessageParams;
  sealedPath: string;
  expiresAt: string;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** One thing to tell, however many hear it. It is put into words only when it is read or sent. */
    notices: {
      id: Generated<number>;
      kind: string;
      key: string;
      params: Jsonb<MessageParams>;
      path: string;
      calendar: Jsonb<CalendarEntry | null>;
    };
    /** A notice for one person. It is stored even if they want it nowhere, so that it is never told twice. */
    notifications: {
      id: Generated<number>;
      noticeId: number;
      personId: number;
      isInInbox: boolean;
      /** Set while it waits for a digest. */
      digest: 'daily' | 'weekly' | null;
      mailId: number | null;
      createdAt: Date;
      seenAt: Date | null;
    };
    /** The outbox. A mail is a letter, or says whatever notifications point at it. */
    mails: {
      id: Generated<number>;
      /** Null for a letter to someone who has no account. */
      personId: number | null;
      letter: Jsonb<Letter | null>;
      messageId: Generated<string>;
      isDigest: boolean;
      /** One of many, and so sent after any that are not. */
      isBulk: boolean;
      state: Generated<MailState>;
      attempts: Generated<number>;
      /** While it is being sent, this is when another process may take it that the sender has died. */
      nextAttemptAt: Date;
      /** Where it was last tried. */
      address: string | null;
      error: string | null;
      createdAt: Date;
      sentAt: Date | null;
    };
    /** Only what a person has changed. */
    notificationPreferences: { personId: number; kind: string; isInInbox: boolean; mail: MailMode };
    unsubscribedPeople: { personId: number };
    /** One row, which signs the links in mail. */
    unsubscribeKey: { secret: string };
  }
}
