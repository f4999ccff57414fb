import type { ColumnType, Generated, RawBuilder } from 'kysely';
import type { ChannelSection, ChannelWidget } from '#contract/channel-layout.ts';
import type { Failure } from '#contract/common.ts';
import type { Picture } from '#contract/media.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { ChannelRole } from '#rules/channels.ts';

export interface StoredTab {
  key: string;
  name: string;
  sections: (ChannelSection & { cardIds: number[] })[];
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    channels: {
      id: Generated<number>;
      slug: string;
      name: string;
      description: Generated<string>;
      isPrivate: Generated<boolean>;
      takesSuggestions: Generated<boolean>;
      /** All its members who have not left the organisation. */
      followersCount: Generated<number>;
      cover: Jsonb<Picture | null>;
      tabs: ColumnType<StoredTab[], never, RawBuilder<StoredTab[]>>;
      /** No section's id is used twice, so an old link never leads to another. */
      lastSectionId: Generated<number>;
      widgets: ColumnType<ChannelWidget[], never, RawBuilder<ChannelWidget[]>>;
      search: string;
      version: Generated<number>;
      createdAt: Date;
      deletedAt: Date | null;
    };
    /** Curators and contributors follow it too. Leavers keep their rows, so count through `membersOfChannel`. */
    channelMembers: { channelId: number; personId: number; role: ChannelRole; joinedAt: Date };
    /** Only what has passed curation. Being here opens a card to nobody. */
    channelCards: { channelId: number; cardId: number; postedAt: Date };
    channelGroups: { groupId: number; channelId: number };
    channelRules: {
      id: Generated<number>;
      channelId: number;
      kind: 'skill' | 'provider' | 'feed';
      skillId: number | null;
      /** The provider's name, or the feed's address. */
      value: string;
      postsDirectly: boolean;
      createdBy: number;
      createdAt: Date;
      feedTitle: Generated<string>;
      /** A job to read the feed is queued or running. */
      isReading: Generated<boolean>;
      readAt: Date | null;
      /** Of the last reading that worked. */
      lastResult: Jsonb<{ found: number; added: number; skipped: number } | null>;
      lastFailure: Jsonb<Failure | null>;
    };
    /** What feeds have offered, once for all channels. An item gets its card when a channel first takes it. */
    rssItems: {
      id: Generated<number>;
      urlHash: string;
      guidHash: string | null;
      url: string;
      title: string;
      summary: string;
      provider: string;
      cardId: number | null;
    };
    /** Each time that something was put forward for a channel, and what became of it. Rules pass over whatever has one. */
    channelEntries: {
      id: Generated<number>;
      channelId: number;
      /** Null for a feed's item that has not been approved. */
      cardId: number | null;
      itemId: number | null;
      state: 'waiting' | 'approved' | 'rejected' | 'removed';
      /** Null when a rule brought it. */
      submittedBy: number | null;
      ruleId: number | null;
      note: Generated<string>;
      submittedAt: Date;
      decidedBy: number | null;
      decidedAt: Date | null;
      reason: Generated<string>;
      /** Followers were told when it was posted. */
      isAnnounced: Generated<boolean>;
    };
  }
}
