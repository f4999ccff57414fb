import type { Updateable } from 'kysely';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { errorMessage } from '#platform/problem.ts';
import { connectSmtp, kindOfFailure } from '#platform/smtp.ts';
import { composeMail } from './compose-mail.ts';
import { findKind, hiddenKinds } from './kinds.ts';
import { loadMail, type LoadedMail } from './load-mails.ts';
import { findPreferences } from './preferences.ts';

/** Longer than the slowest send, so that only the death of its process gives a mail to another. */
const claimMinutes = 30;
const longestWaitMinutes = 15;
const giveUpAfterDays = 7;
/** A long queue goes in short runs, which lets other organisations take turns and a shutdown be quick. */
const runMs = 5000;

export const sendMailJob: Job<undefined> = {
  name: 'notifications.send-mail',
  schedule: '* * * * *',
  async run(ctx) {
    const { smtpUrl } = ctx.services.config;
    if (!smtpUrl) return keepQueuedMail(ctx);

    const smtp = connectSmtp(smtpUrl);
    const end = performance.now() + runMs;
    try {
      while (performance.now() < end) {
        const mail = await claimNext(ctx);
        if (!mail || (await deliver(ctx, mail, smtp)) === 'outage') return;
      }
      await enqueue(ctx, sendMailJob, undefined);
    } finally {
      smtp.close();
    }
  },
};

/** Kept mail is never sent, so that setting up a mail server does not release months of stale messages. */
export async function keepQueuedMail({ db }: Context): Promise<void> {
  await db.updateTable('mails').set({ state: 'kept' }).where('state', '=', 'queued').execute();
}

/** One at a time, so that a crash leaves at most one mail whose fate is unknown. */
async function claimNext(ctx: Context): Promise<LoadedMail | undefined> {
  const next = ctx.db
    .selectFrom('mails')
    .select('id')
    .where('state', '=', 'queued')
    .where('nextAttemptAt', '<=', ctx.clock.now())
    .orderBy('isBulk')
    .orderBy('id')
    .limit(1)
    .forUpdate()
    .skipLocked();
  const claimed = await ctx.db
    .updateTable('mails')
    .set((eb) => ({
      attempts: eb('attempts', '+', 1),
      error: null,
      nextAttemptAt: fromNow(ctx.clock, claimMinutes, 'minutes'),
    }))
    .where('id', '=', next)
    .returning('id')
    .executeTakeFirst();
  return claimed && loadMail(ctx, claimed.id);
}

async function deliver(ctx: Context, claimed: LoadedMail, smtp: ReturnType<typeof connectSmtp>) {
  const record = (changes: Updateable<Tables['mails']>) =>
    ctx.db.updateTable('mails').set(changes).where('id', '=', claimed.id).execute();

  const mail = await stillWanted(ctx, claimed);
  if (!mail) {
    await record({ state: 'cancelled' });
    return 'cancelled';
  }

  const message = await composeMail(ctx, mail);
  try {
    await smtp.send(message);
  } catch (error) {
    const failure = kindOfFailure(error);
    const isHopeless =
      failure === 'refused' || mail.createdAt < fromNow(ctx.clock, -giveUpAfterDays, 'days');
    ctx.log.warn({ mail: mail.id, failure }, 'mail not sent');
    await record({
      state: isHopeless ? 'failed' : 'queued',
      address: mail.email,
      error: errorMessage(error).replaceAll('\0', '').slice(0, 500).toWellFormed(),
      nextAttemptAt: fromNow(
        ctx.clock,
        Math.min(2 ** (mail.attempts - 2), longestWaitMinutes),
        'minutes',
      ),
    });
    return failure;
  }
  await record({ state: 'sent', address: mail.email, sentAt: ctx.clock.now() });
  return 'sent';
}

/** Much can change while a mail waits. Returns it without whatever should no longer be said, if anything is left. */
async function stillWanted(ctx: Context, mail: LoadedMail): Promise<LoadedMail | undefined> {
  if (mail.status === 'left' || !mail.email) return undefined;
  if (mail.letter) return new Date(mail.letter.expiresAt) > ctx.clock.now() ? mail : undefined;
  if (mail.personId === null) return undefined;
  const { items: choices, isUnsubscribed } = await findPreferences(ctx, mail.personId);

  const hidden = await hiddenKinds(ctx);
  const staleIds: number[] = [];
  for (const { id, kind, params } of mail.items) {
    const choice = choices.find((item) => item.kind === kind);
    const isAllowed =
      choice &&
      !hidden.includes(kind) &&
      (choice.isMandatory || (!isUnsubscribed && choice.mail !== 'off'));
    if (
      !isAllowed ||
      (await findKind(ctx, kind)?.stillHolds?.(ctx, mail.personId, params)) === false
    )
      staleIds.push(id);
  }
  if (staleIds.length === mail.itemCount) return undefined;
  if (staleIds.length === 0) return mail;

  await ctx.db
    .updateTable('notifications')
    .set({ mailId: null })
    .where(isAnyOf('id', staleIds))
    .execute();
  const shortened = await loadMail(ctx, mail.id);
  return shortened && stillWanted(ctx, shortened);
}
