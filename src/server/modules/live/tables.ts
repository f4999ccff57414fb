import type { Generated, Selectable } from 'kysely';
import type { Failure } from '#contract/common.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { RecordingState, StreamStatus } from '#rules/live.ts';

interface Streams {
  cardId: number;
  /** Its name on the media server. */
  uuid: string;
  status: Generated<StreamStatus>;
  /** This and the next five are what calendars were last told: whether its card is published, and as what. */
  isAnnounced: Generated<boolean>;
  title: Generated<string>;
  startsAt: Date | null;
  endsAt: Date | null;
  timeZone: Generated<string>;
  sequence: Generated<number>;
  startedAt: Date | null;
  endedAt: Date | null;
  /** Fixed when it goes live, since it is part of its path on the media server. */
  isRecorded: Generated<boolean>;
  /** The host's window. Null once that has said that it is leaving. */
  studio: string | null;
  hostSeenAt: Date | null;
  /** At `hostSeenAt`, video was flowing. */
  isOnAir: Generated<boolean>;
  /** Attendance is a share of this, so nobody loses by the host's absence. */
  onAirSeconds: Generated<number>;
  /** The host's latest WHIP session, by which the media server is told to drop it. */
  mediaSession: string | null;
  /** Attendance has been turned into completions. */
  isSettled: Generated<boolean>;
  recording: Generated<RecordingState>;
  recordingFileId: number | null;
  recordingSeconds: number | null;
  recordingFailure: Jsonb<Failure | null>;
}
export type StoredStream = Selectable<Streams>;

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** One for each card of the type `video_stream`. What its editors choose is in the card's `stream` part. */
    streams: Streams;
    streamReminders: { cardId: number; personId: number };
    streamAttendance: {
      cardId: number;
      personId: number;
      enrolmentId: number;
      seconds: Generated<number>;
      /** Null while they are not watching. */
      seenAt: Date | null;
    };
    /** A removed message loses its text. Its row still counts towards its author's rate. */
    streamMessages: {
      id: Generated<number>;
      cardId: number;
      authorId: number;
      text: string;
      sentAt: Date;
      isRemoved: Generated<boolean>;
    };
    streamMutes: { cardId: number; personId: number };
  }
}
