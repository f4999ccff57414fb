import type { Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { NotificationKind } from '#platform/module.ts';
import type { MessageParams } from '#rules/messages.ts';
import { sendMailJob } from './send-mail.ts';
import type { Letter } from './tables.ts';

interface NewLetter<Params> {
  address: string;
  /** If the address is a person's, for their name and language. */
  personId?: number;
  params: Params;
  /** It is stored sealed, so it may hold a token. */
  path: string;
  /** When the link stops working, and the letter is no longer worth sending. */
  expiresAt: Date;
}

/** Mails a secret link to one address, whose owner need not have an account. Call it in the transaction that stores the token. */
export async function sendLetter<Params extends MessageParams>(
  ctx: Context,
  kind: NotificationKind<Params>,
  { address, personId, params, path, expiresAt }: NewLetter<NoInfer<Params>>,
): Promise<void> {
  const now = ctx.clock.now();
  const letter: Letter = {
    kind: kind.key,
    address,
    params,
    sealedPath: ctx.services.secrets.seal(path),
    expiresAt: expiresAt.toISOString(),
  };
  await ctx.db
    .insertInto('mails')
    .values({
      personId,
      letter: jsonb(letter),
      isDigest: false,
      isBulk: false,
      nextAttemptAt: now,
      createdAt: now,
    })
    .execute();
  await enqueue(ctx, sendMailJob, undefined);
}
