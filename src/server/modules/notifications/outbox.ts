import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/notifications.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { getProfile } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import { found, Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { paths } from '#rules/paths.ts';
import { composeMail, subjectOf } from './compose-mail.ts';
import { testMail } from './kinds.ts';
import { loadItems, loadMail, selectMails, withItems } from './load-mails.ts';
import { notify } from './notify.ts';
import { sendMailJob } from './send-mail.ts';

export async function listOutbox(ctx: Context, input: CheckedInput<typeof contract.listOutbox>) {
  const hasAddress = sql<boolean>`starts_with(coalesce(letter->>'address', person.email), ${input.q.toLowerCase()})`;
  let { query } = await selectMails(ctx);
  // Taken as words, an address would also find everyone whose name starts like it.
  if (input.q)
    query = query.where((eb) =>
      input.q.includes('@')
        ? hasAddress
        : eb.or([matchesSearch('person.search', input.q), hasAddress]),
    );
  if (input.state) query = query.where('mail.state', '=', input.state);
  const { items: mails, total } = await pageFrom(query.orderBy('mail.id', 'desc'), input);
  const items = await loadItems(
    ctx,
    mails.map(({ id }) => id),
  );

  return {
    total,
    hasMailServer: ctx.services.config.smtpUrl !== undefined,
    items: await Promise.all(
      mails.map(async (row) => {
        const mail = withItems(row, items);
        const actions: ('read' | 'retry')[] = [];
        if (mail.state === 'kept' && mail.itemCount > 0) actions.push('read');
        if (mail.error !== null && (mail.state === 'queued' || mail.state === 'failed'))
          actions.push('retry');
        return {
          ...mail,
          person: mail.personId === null ? null : { id: mail.personId, name: mail.name ?? '' },
          address: mail.address ?? mail.email,
          subject: await subjectOf(ctx, mail),
          actions,
        };
      }),
    ),
  };
}

/** Mail that has a way to its reader is theirs alone. */
export async function readMail(ctx: Context, { id }: { id: number }) {
  const mail = await loadMail(ctx, id);
  if (mail?.state !== 'kept' || mail.itemCount === 0) throw new Problem('notFound');
  await recordAudit(ctx, 'mail.read', {
    personId: mail.personId ?? undefined,
    details: { mailId: id },
  });
  return composeMail(ctx, mail, { isCopy: true });
}

export function retryMail(outer: Context, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const retried = await ctx.db
      .updateTable('mails')
      .set({ state: 'queued', nextAttemptAt: ctx.clock.now() })
      .where('id', '=', id)
      .where('state', 'in', ['queued', 'failed'])
      // A mail has no error while it is being sent, and must not be given to a second sender then.
      .where('error', 'is not', null)
      .returning('id')
      .executeTakeFirst();
    found(retried, 'mailNotFailed');
    await enqueue(ctx, sendMailJob, undefined);
  });
}

export function sendTestMail(outer: UserContext): Promise<void> {
  return transaction(outer, async (ctx) => {
    if (!(await getProfile(ctx, ctx.actor.id)).email) throw new Problem('noOwnAddress');
    await notify(ctx, testMail, {
      key: randomUUID(),
      to: [ctx.actor.id],
      includesActor: true,
      params: {},
      path: paths.outbox,
    });
  });
}
