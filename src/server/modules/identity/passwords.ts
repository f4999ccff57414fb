import { hash, verify } from '@node-rs/argon2';
import { recordAudit } from '#modules/audit/api.ts';
import { getProfile } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { invalidField } from '#platform/problem.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';
import { accountKey, clearAttempts, countAttempt } from './attempts.ts';
import { refuseGuessable } from './guessable.ts';
import { tellOwner } from './tell-owner.ts';

/** The library's algorithm is argon2id unless told otherwise. */
const cost = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Slow by design, so call it before opening a transaction. */
export const hashPassword = (password: string) => hash(password.normalize('NFKC'), cost);

let decoy: Promise<string> | undefined;

/** Takes as long when there is no password, so that timing does not tell which accounts exist. */
export async function isRightPassword(
  stored: string | null | undefined,
  password: string,
): Promise<boolean> {
  return verify(stored ?? (await (decoy ??= hashPassword(newToken()))), password.normalize('NFKC'));
}

export async function hasPassword({ db }: Context, personId: number): Promise<boolean> {
  const row = db.selectFrom('passwords').select('personId').where('personId', '=', personId);
  return (await row.executeTakeFirst()) !== undefined;
}

/** Replaces a password. Every session but `keepSession` ends, and so do any link, lock-out and trust in a browser. */
export function setPassword(
  outer: Context,
  personId: number,
  passwordHash: string,
  keepSession = '',
): Promise<void> {
  return transaction(outer, async (ctx) => {
    if (await hasPassword(ctx, personId)) await tellOwner(ctx, personId, 'password');
    const stored = { hash: passwordHash, setAt: ctx.clock.now() };
    await ctx.db
      .insertInto('passwords')
      .values({ personId, ...stored })
      .onConflict((conflict) => conflict.column('personId').doUpdateSet(stored))
      .execute();
    await ctx.db
      .deleteFrom('sessions')
      .where('personId', '=', personId)
      .where('tokenHash', '<>', hashToken(keepSession))
      .execute();
    for (const table of ['passwordLinks', 'passwordResets', 'trustedBrowsers'] as const)
      await ctx.db.deleteFrom(table).where('personId', '=', personId).execute();
    await clearAttempts(ctx, accountKey(personId));
    await recordAudit(ctx, 'password.set', { personId });
  });
}

/** A wrong one counts towards the account's lock-out, so call it outside a transaction. */
export async function refuseWrongPassword(ctx: UserContext, password: string, field: string) {
  const personId = ctx.actor.id;
  await countAttempt(ctx, accountKey(personId), limits.signInFailures, 'accountLocked');
  const stored = await ctx.db
    .selectFrom('passwords')
    .select('hash')
    .where('personId', '=', personId)
    .executeTakeFirst();
  if (!(await isRightPassword(stored?.hash, password))) throw invalidField(field, 'wrongPassword');
  await clearAttempts(ctx, accountKey(personId));
}

export async function changePassword(
  ctx: UserContext,
  input: { currentPassword: string; newPassword: string },
  sessionToken?: string,
): Promise<void> {
  const personId = ctx.actor.id;
  await refuseWrongPassword(ctx, input.currentPassword, 'currentPassword');
  await refuseGuessable('newPassword', input.newPassword, await getProfile(ctx, personId));
  await setPassword(ctx, personId, await hashPassword(input.newPassword), sessionToken);
}
