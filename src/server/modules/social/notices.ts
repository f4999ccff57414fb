import type { Context } from '#platform/context.ts';
import { isTrue } from '#platform/db/sql.ts';
import type { NotificationKind } from '#platform/module.ts';
import type { MessageParams } from '#rules/messages.ts';
import type { ReportOutcome } from '#rules/social.ts';
import { mayOpen } from './policy.ts';

const kind = <Params extends MessageParams>(
  key: string,
  options: Omit<NotificationKind<Params>, 'key' | 'feature'>,
): NotificationKind<Params> => ({ key, feature: 'social', ...options });

type AboutCard = { cardId: number; title: string; name: string };
type AboutComment = AboutCard & { authorId: number; quote: string };
type Subject = 'card' | 'comment';
type AboutDecision = { title: string; variant: `${Subject}_${ReportOutcome}`; quote: string };

const stillHolds = ({ db }: Context, personId: number, { cardId }: AboutCard) =>
  isTrue(db, mayOpen(cardId, personId));

/** Each is keyed by its comment's id. */
export const commentNotices = {
  mentioned: kind<AboutComment>('commentMentioned', { mail: 'immediate', stillHolds }),
  replied: kind<AboutComment>('commentReplied', { mail: 'daily', stillHolds }),
  commented: kind<AboutComment>('cardCommented', { mail: 'daily', stillHolds }),
};

export const socialNotices = {
  /** These two stay when the like or the follow is taken back, so that repeating it tells nobody again. */
  liked: kind<AboutCard>('cardLiked', { mail: 'off' }),
  followed: kind<{ name: string }>('personFollowed', { mail: 'off' }),

  reported: kind<{ title: string; variant: Subject }>('contentReported', {
    mail: 'daily',
    access: ['MANAGE_CONTENT'],
  }),
  reportDecided: kind<AboutDecision>('reportDecided', { mail: 'off' }),
  moderated: kind<AboutDecision>('contentModerated', { mail: 'immediate' }),
};
