import { sql } from 'kysely';
import * as comments from '#contract/comments.ts';
import * as impressions from '#contract/impressions.ts';
import * as moderation from '#contract/moderation.ts';
import * as contract from '#contract/social.ts';
import { flag } from '#modules/org/api.ts';
import { searchColleagues } from '#modules/people/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { getActivitySettings, listActivity, setActivitySettings } from './activity.ts';
import { blockPerson, listBlockablePeople, listBlockedPeople, unblockPerson } from './blocks.ts';
import { getCardBookmark, listCardBookmarks, setCardBookmark } from './bookmarks.ts';
import { retractFromOutsiders } from './comment-notices.ts';
import { decideModerationCase, deleteComment } from './decide-case.ts';
import { getOwnFollows, listFollows, setFollow } from './follows.ts';
import { getCardViews, recordImpressions } from './impressions.ts';
import { listModerationCases } from './list-cases.ts';
import { commentNotices, socialNotices } from './notices.ts';
import { personalData } from './privacy.ts';
import { getReactions, setCardRating, setLike } from './reactions.ts';
import { listComments } from './read-comments.ts';
import { reportContent } from './report-content.ts';
import { createComment, editComment } from './write-comments.ts';

export const social: Module = {
  name: 'social',
  personalData,
  permissions: { CREATE_COMMENT: 'member' },
  settings: [
    flag('isSocialEnabled', 'social', true),
    flag('isBlockUserEnabled', 'blockUsers', true),
  ],
  routes: [
    route(comments.listComments, listComments),
    route(comments.createComment, createComment),
    route(comments.editComment, editComment),
    route(comments.deleteComment, deleteComment),
    route(comments.listMentionable, (ctx, search) =>
      searchColleagues(ctx, sql`person.status <> 'left' and person.id <> ${ctx.actor.id}`, search),
    ),
    route(contract.getReactions, getReactions),
    route(contract.setLike, setLike),
    route(contract.setCardRating, setCardRating),
    route(contract.getCardBookmark, getCardBookmark),
    route(contract.setCardBookmark, setCardBookmark),
    route(contract.listCardBookmarks, listCardBookmarks),
    route(contract.getOwnFollows, getOwnFollows),
    route(contract.setFollow, setFollow),
    route(contract.listFollows, listFollows),
    route(contract.listActivity, listActivity),
    route(contract.getActivitySettings, getActivitySettings),
    route(contract.setActivitySettings, setActivitySettings),
    route(moderation.reportContent, reportContent),
    route(moderation.listModerationCases, listModerationCases),
    route(moderation.decideModerationCase, decideModerationCase),
    route(moderation.listBlockedPeople, listBlockedPeople),
    route(moderation.listBlockablePeople, listBlockablePeople),
    route(moderation.blockPerson, blockPerson),
    route(moderation.unblockPerson, unblockPerson),
    route(impressions.recordImpressions, recordImpressions),
    route(impressions.getCardViews, getCardViews),
  ],
  notifications: [...Object.values(commentNotices), ...Object.values(socialNotices)],
  subscriptions: [retractFromOutsiders],
};
