import type { Generated } from 'kysely';
import type { MentorList, MentorshipState, Side } from '#rules/mentorship.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Programmes, topics, durations and types. One that is removed keeps its row, for the mentorships that have it. */
    mentorshipOptions: {
      id: Generated<number>;
      list: MentorList;
      name: string;
      nameKey: string;
      description: string;
      position: number;
      isRemoved: Generated<boolean>;
      version: Generated<number>;
    };
    /** What a hidden field held stays, and comes back when the field does. */
    mentors: {
      /** The person's. */
      id: number;
      slug: string;
      description: string;
      languages: string[];
      capacity: number;
      /** The number of their active mentorships, which a constraint keeps within `capacity`. */
      placesTaken: Generated<number>;
      isPaused: Generated<boolean>;
      /** The description's words. */
      search: string;
      version: Generated<number>;
      createdAt: Date;
    };
    /** Their levels are not here: those follow from evidence. */
    mentorSkills: { mentorId: number; skillId: number };
    mentorOptions: { mentorId: number; optionId: number };
    /** Private to the person. */
    menteeInterests: { personId: number; topicIds: number[]; languages: string[] };
    /** A request, and what became of it. It and all its parts are private to the two people. */
    mentorships: {
      id: Generated<number>;
      mentorId: number;
      menteeId: number;
      state: MentorshipState;
      message: string;
      reply: Generated<string>;
      requestedAt: Date;
      startedAt: Date | null;
      closedAt: Date | null;
      closedBy: Side | null;
    };
    mentorshipSkills: { mentorshipId: number; skillId: number };
    mentorshipChoices: { mentorshipId: number; optionId: number };
    mentorshipGoals: {
      id: Generated<number>;
      mentorshipId: number;
      title: string;
      dueOn: string | null;
      isDone: Generated<boolean>;
      version: Generated<number>;
    };
    mentorshipMeetings: {
      id: Generated<number>;
      mentorshipId: number;
      title: string;
      startsAt: Date;
      endsAt: Date;
      timeZone: string;
      place: string;
      isCancelled: Generated<boolean>;
      /** Also the sequence number of its calendar invitation. */
      version: Generated<number>;
    };
    mentorshipNotes: {
      id: Generated<number>;
      mentorshipId: number;
      text: string;
      author: Side;
      createdAt: Date;
      editor: Side | null;
      editedAt: Date | null;
      version: Generated<number>;
    };
    mentorshipFeedback: {
      mentorshipId: number;
      side: Side;
      rating: number;
      comment: string;
      givenAt: Date;
    };
  }
}
