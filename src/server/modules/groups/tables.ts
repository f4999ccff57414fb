import type { Generated } from 'kysely';
import type { GroupRule } from '#contract/group-rules.ts';
import type { EndReason, GroupAccess, GroupPosting, GroupRole } from '#contract/groups.ts';
import type { Picture } from '#contract/media.ts';
import type { Jsonb } from '#platform/db/sql.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** What a group was called until a moment. */
    formerGroupNames: { id: Generated<number>; groupId: number; name: string; knownUntil: Date };
    /** A deleted group keeps its row, for the history that refers to it. */
    groups: {
      id: Generated<number>;
      slug: string;
      name: string;
      /** Unique among groups that are not deleted. */
      nameKey: string;
      description: string;
      cover: Jsonb<Picture | null>;
      access: GroupAccess;
      posting: GroupPosting;
      rule: Jsonb<GroupRule | null>;
      /** Kept equal to its current memberships, by `membership.ts`. */
      membersCount: Generated<number>;
      search: string;
      version: Generated<number>;
      createdAt: Date;
      deletedAt: Date | null;
    };
    /** One row for each stay in a group. The current ones have no `endedAt`. */
    groupMemberships: {
      id: Generated<number>;
      groupId: number;
      personId: number;
      role: GroupRole;
      /** The rule put them in, and so may take them out, unless they lead the group. */
      isByRule: boolean;
      joinedAt: Date;
      endedAt: Date | null;
      endReason: EndReason | null;
    };
    /** Pending members: an invitation if it has `invitedBy`, and otherwise a request. An answer deletes the row. */
    groupRequests: {
      id: Generated<number>;
      groupId: number;
      personId: number;
      invitedBy: number | null;
      message: string;
      createdAt: Date;
    };
    groupPosts: {
      id: Generated<number>;
      groupId: number;
      authorId: number;
      body: string;
      isAnnouncement: boolean;
      isPinned: Generated<boolean>;
      search: string;
      version: Generated<number>;
      createdAt: Date;
      publishedAt: Date | null;
      editedAt: Date | null;
    };
  }
}
