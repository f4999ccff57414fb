import type { Generated } from 'kysely';
import type { Attendance, Obstacle, SeatState } from '#rules/classes.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** One running of an instructor-led course. It is no part of the card's draft or versions. */
    classes: {
      id: Generated<number>;
      cardId: number;
      timeZone: string;
      /** Repeat the start of its first meeting and the end of its last. */
      startsAt: Date;
      endsAt: Date;
      locationId: number | null;
      room: string;
      meetingUrl: string;
      note: string;
      capacity: number | null;
      cutOffHours: number;
      cancelledAt: Date | null;
      cancellationNote: Generated<string>;
      /** Rises whenever anyone is told of the class, so that their calendar takes the latest word. */
      sequence: Generated<number>;
      version: Generated<number>;
    };
    /** Numbered from 1 in order of time. The number names the calendar entry. */
    classMeetings: { classId: number; number: number; startsAt: Date; endsAt: Date };
    classInstructors: { classId: number; personId: number };
    /** Seats and places in line. Giving one up deletes it, so the order of ids is the order of the line. */
    classSeats: {
      id: Generated<number>;
      classId: number;
      personId: number;
      state: SeatState;
      obstacle: Obstacle | null;
      /** When it came into this state. */
      since: Date;
      joinedAt: Date | null;
      attendance: Attendance | null;
      score: number | null;
      markedBy: number | null;
      markedAt: Date | null;
      /** Set if the mark is what finished this enrolment. */
      enrolmentId: number | null;
    };
  }
}
