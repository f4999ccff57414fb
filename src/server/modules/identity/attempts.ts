import { sql } from 'kysely';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { hashToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';

/**
 * Counts an attempt, and returns how many there have been. It refuses one past the limit.
 * Attempts are counted before the password is checked, so that many at once get no extra guesses.
 */
export async function countAttempt(
  ctx: Context,
  key: string,
  limit: number,
  refusal:
    | 'accountLocked'
    | 'tooManyAttempts'
    | 'tooManyComments'
    | 'tooManyMails'
    | 'tooManyVerifications',
): Promise<number> {
  const now = ctx.clock.now();
  const end = fromNow(ctx.clock, limits.lockOutMinutes, 'minutes');
  const isOver = sql`attempts.expires_at <= ${now}`;

  const { rows } = await sql<{ count: number; expiresAt: Date }>`
    insert into sign_in_attempts as attempts values (${hashToken(key)}, 1, ${end})
    on conflict (key_hash) do update set
      count = case when ${isOver} then 1 else least(attempts.count + 1, ${limit + 1}) end,
      -- The lock runs from the attempt that reaches the limit. Trying during it does not lengthen it.
      expires_at = case when ${isOver} or attempts.count + 1 = ${limit} then excluded.expires_at else attempts.expires_at end
    returning count, expires_at
  `.execute(ctx.db);

  const { count = 1, expiresAt = end } = rows[0] ?? {};
  if (count > limit)
    throw new Problem(refusal, {
      minutes: Math.ceil((expiresAt.getTime() - now.getTime()) / 60_000),
    });
  return count;
}

export async function uncountAttempt(ctx: Context, key: string): Promise<void> {
  await ctx.db
    .updateTable('signInAttempts')
    .set({ count: sql`greatest(count - 1, 0)` })
    .where('keyHash', '=', hashToken(key))
    .execute();
}

export async function clearAttempts(ctx: Context, key: string): Promise<void> {
  await ctx.db.deleteFrom('signInAttempts').where('keyHash', '=', hashToken(key)).execute();
}

/** One count for an account, whichever of its names is typed. */
export const accountKey = (personId: number) => `person ${personId}`;

/** Apart from the account's, or knowing the password would clear it and allow guesses without end. */
export const secondStepKey = (personId: number) => `second step ${personId}`;

export async function isLockedOut(ctx: Context, keys: string[]): Promise<boolean> {
  const lockOut = await ctx.db
    .selectFrom('signInAttempts')
    .select('count')
    .where('keyHash', 'in', keys.map(hashToken))
    .where('count', '>=', limits.signInFailures)
    .where('expiresAt', '>', ctx.clock.now())
    .executeTakeFirst();
  return lockOut !== undefined;
}

/** Keeps a form that mails a link from being used to flood an inbox. It counts what was typed, whether or not that is anyone. */
export async function countMailRequest(ctx: Context, name: string, address: string): Promise<void> {
  await countAttempt(ctx, `mail from ${address}`, limits.mailsByAddress, 'tooManyMails');
  await countAttempt(ctx, `mail to ${name.toLowerCase()}`, limits.mailsByName, 'tooManyMails');
}
