import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { readerColumns } from './readers.ts';
import type { Letter } from './tables.ts';

/** The most that a digest lists. It gives the count of the rest. */
const longestDigest = 50;

export async function selectMails(ctx: Context) {
  const columns = await readerColumns(ctx);
  // Wrapped, because a query builder refuses to be awaited.
  return {
    query: ctx.db
      .selectFrom('mails as mail')
      .leftJoin('people as person', 'person.id', 'mail.personId')
      .selectAll('mail')
      .select(['person.name', 'person.firstName', 'person.status', ...columns])
      .select(sql<string | null>`coalesce(mail.letter->>'address', person.email)`.as('email')),
  };
}

/** What some mails have to say, by mail id and newest first. */
export async function loadItems({ db }: Context, mailIds: number[]) {
  const items = await db
    .selectFrom('mails')
    .innerJoinLateral(
      (eb) =>
        eb
          .selectFrom('notifications')
          .select(['id', 'noticeId', 'createdAt', sql<number>`count(*) over ()`.as('total')])
          .whereRef('mailId', '=', 'mails.id')
          .orderBy('id', 'desc')
          .limit(longestDigest)
          .as('item'),
      (join) => join.onTrue(),
    )
    .innerJoin('notices', 'notices.id', 'item.noticeId')
    .select([
      'mails.id as mailId',
      'item.id',
      'item.createdAt',
      'total',
      'kind',
      'params',
      'path',
      'calendar',
    ])
    .where(isAnyOf('mails.id', mailIds))
    .orderBy('item.id', 'desc')
    .execute();
  return Map.groupBy(items, ({ mailId }) => mailId);
}

/** The count comes from the same query as the items, since a notice can be retracted between two. */
export function withItems<Mail extends { id: number; letter: Letter | null; createdAt: Date }>(
  mail: Mail,
  byMail: Awaited<ReturnType<typeof loadItems>>,
) {
  const { id: mailId, letter, createdAt } = mail;
  const items = letter
    ? [{ ...letter, id: 0, mailId, createdAt, total: 1, path: '', calendar: null }]
    : (byMail.get(mailId) ?? []);
  return { ...mail, items, itemCount: items[0]?.total ?? 0 };
}

export async function loadMail(ctx: Context, id: number) {
  const mail = await (await selectMails(ctx)).query.where('mail.id', '=', id).executeTakeFirst();
  return mail && withItems(mail, await loadItems(ctx, [id]));
}

export type LoadedMail = NonNullable<Awaited<ReturnType<typeof loadMail>>>;
