import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/moderation.ts';
import { colleague } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { withNames } from '#rules/mentions.ts';
import { cardLink } from './policy.ts';
import { mentionsOf } from './read-comments.ts';

type Case = contract.ModerationCase;

/** A curator does not learn who reported their own words. */
const reportsFor = (readerId: number) => sql<Case['reports']>`(
  select coalesce(json_agg(json_build_object(
    'reporter', case when person.id <> ${readerId} then json_build_object('id', reporter.id, 'name', reporter.name) end,
    'reason', report.reason, 'note', report.note, 'created_at', report.created_at
  ) order by report.created_at, reporter.id), '[]')
  from content_reports report join people reporter on reporter.id = report.reporter_id where report.case_id = matter.id
)`;

const decision = sql<Case['decision']>`(
  select json_build_object('outcome', matter.outcome, 'note', matter.note, 'at', matter.decided_at, 'by', json_build_object('id', id, 'name', name))
  from people where id = matter.decided_by
)`;

export async function listModerationCases(
  ctx: UserContext,
  { show, subject, ...paging }: CheckedInput<typeof contract.listModerationCases>,
) {
  let query = ctx.db
    .selectFrom('moderationCases as matter')
    .innerJoin('cards as card', 'card.id', 'matter.cardId')
    .leftJoin('comments as comment', 'comment.id', 'matter.commentId')
    .innerJoin('people as person', (join) =>
      join.on(sql<boolean>`person.id = coalesce(comment.author_id, card.author_id)`),
    )
    .select(['matter.id', 'commentId', 'commentText', 'comment.text'])
    .select([cardLink.as('card'), colleague.as('author'), mentionsOf.as('mentions')])
    .select([reportsFor(ctx.actor.id).as('reports'), decision.as('decision')])
    .where('outcome', show === 'open' ? 'is' : 'is not', null)
    .orderBy('decidedAt', 'desc')
    .orderBy('matter.id');
  if (subject) query = query.where('commentId', subject === 'card' ? 'is' : 'is not', null);

  const { items, total } = await pageFrom(query, paging);
  return {
    total,
    items: items.map(({ commentId, commentText, text, mentions, ...item }) => ({
      ...item,
      comment: commentId
        ? {
            id: commentId,
            text: commentText ?? '',
            currentText: text ? withNames(text, mentions) : null,
          }
        : null,
    })),
  };
}
