import { sql, type RawBuilder } from 'kysely';
import { cardChanged, type FoundCard } from '#modules/content/api.ts';
import { notify, retract, reword } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { shorten } from '#platform/rich-text.ts';
import { withNames } from '#rules/mentions.ts';
import { paths } from '#rules/paths.ts';
import { commentNotices } from './notices.ts';
import { findWriter, mayOpen } from './policy.ts';
import type { FoundComment } from './read-comments.ts';

const kinds = Object.values(commentNotices);

const readersAmong = (cardId: number, isWanted: RawBuilder<boolean>) =>
  sql`(select id from people person where ${isWanted} and ${mayOpen(cardId, sql`person.id`)})`;

/** Which rows of `people as person` have a notice of this comment. */
const wasTold = (commentId: number) => sql<boolean>`person.id in (
  select person_id from notifications join notices on notices.id = notice_id
  where kind = any(${kinds.map(({ key }) => key)}::text[]) and key = ${String(commentId)}
)`;

const quoteOf = ({ text, mentions }: FoundComment) => shorten(withNames(text, mentions), 280);

/** Nobody hears of one comment twice, and nobody hears of a card that they may not open. */
async function tell(
  ctx: Context,
  kind: (typeof kinds)[number],
  card: FoundCard,
  comment: FoundComment,
  personIds: number[],
): Promise<void> {
  if (personIds.length === 0) return;
  const { id: authorId, name } = comment.author;
  await notify(ctx, kind, {
    key: comment.id,
    to: readersAmong(
      card.id,
      sql`${isAnyOf('person.id', personIds)} and not ${wasTold(comment.id)}`,
    ),
    params: { cardId: card.id, title: card.title, authorId, name, quote: quoteOf(comment) },
    path: paths.comment(card, comment.id),
  });
}

function tellMentioned(ctx: Context, card: FoundCard, comment: FoundComment) {
  const ids = comment.mentions.map(({ id }) => id);
  return tell(ctx, commentNotices.mentioned, card, comment, ids);
}

export async function tellOfComment(
  ctx: Context,
  card: FoundCard,
  comment: FoundComment,
  answeredId: number | undefined,
): Promise<void> {
  await tellMentioned(ctx, card, comment);
  const writerId = await findWriter(ctx, card);
  if (answeredId) await tell(ctx, commentNotices.replied, card, comment, [answeredId]);
  else if (writerId) await tell(ctx, commentNotices.commented, card, comment, [writerId]);
}

export async function tellOfEdit(ctx: Context, card: FoundCard, comment: FoundComment) {
  const readers = readersAmong(card.id, wasTold(comment.id));
  const changes = { quote: quoteOf(comment), title: card.title };
  for (const kind of kinds) await reword(ctx, kind, comment.id, changes, readers);
  await tellMentioned(ctx, card, comment);
}

export async function retractComment(ctx: Context, which: Parameters<typeof retract>[2]) {
  for (const kind of kinds) await retract(ctx, kind, which);
}

export const retractFromOutsiders = cardChanged.subscribe({
  name: 'social.retract-from-outsiders',
  inTransaction: true,
  async run(ctx, { cardId }) {
    const outsiders = await idsFrom(
      ctx.db,
      sql`select id from (
        select author_id as id from comments where card_id = ${cardId}
        union select person_id from comment_mentions join comments on comments.id = comment_id where card_id = ${cardId}
      ) person where not ${mayOpen(cardId, sql`person.id`)}`,
    );
    if (outsiders.length > 0) await retractComment(ctx, { about: { cardId }, from: outsiders });
  },
});
