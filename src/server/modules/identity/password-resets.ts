import { sendLetter } from '#modules/notifications/api.ts';
import { orgName, readSetting } from '#modules/org/api.ts';
import { getProfile } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { found } from '#platform/problem.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';
import { paths } from '#rules/paths.ts';
import { countMailRequest } from './attempts.ts';
import { mayUsePassword } from './forced-sso.ts';
import { refuseGuessable } from './guessable.ts';
import { passwordReset } from './notices.ts';
import { hashPassword, setPassword } from './passwords.ts';
import { findAccount } from './sign-in.ts';

/** The account is looked for in a job, so that neither the answer nor its speed tells whether there is one. */
export async function requestPasswordReset(
  ctx: Context,
  name: string,
  address: string,
): Promise<void> {
  await countMailRequest(ctx, name, address);
  // Sealed, because people sometimes type their password where their name belongs.
  await enqueue(ctx, mailPasswordReset, { sealedName: ctx.services.secrets.seal(name) });
}

export const mailPasswordReset: Job<{ sealedName: string }> = {
  name: 'identity.mail-password-reset',
  async run(ctx, { sealedName }) {
    const account = await findAccount(ctx, ctx.services.secrets.open(sealedName));
    if (account) await sendPasswordReset(ctx, account.id);
  },
};

/** Sends nothing to someone who has no address, or may not use a password. */
function sendPasswordReset(outer: Context, personId: number): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { email } = await getProfile(ctx, personId);
    if (!email || !(await mayUsePassword(ctx, personId))) return;

    const token = newToken();
    const expiresAt = fromNow(ctx.clock, limits.passwordResetMinutes, 'minutes');
    await ctx.db
      .insertInto('passwordResets')
      .values({ tokenHash: hashToken(token), personId, email, expiresAt })
      .execute();
    await sendLetter(ctx, passwordReset, {
      address: email,
      personId,
      params: { personId, organisation: await readSetting(ctx, orgName) },
      path: paths.passwordReset(token),
      expiresAt,
    });
  });
}

export async function findResetOwner(ctx: Context, token: string) {
  const reset = await ctx.db
    .selectFrom('passwordResets as reset')
    .innerJoin('people', 'people.id', 'personId')
    .select('personId')
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', ctx.clock.now())
    .whereRef('people.email', '=', 'reset.email')
    .executeTakeFirst();
  return reset && getProfile(ctx, reset.personId);
}

export async function resetPassword(
  outer: Context,
  { token, password }: { token: string; password: string },
): Promise<void> {
  const { id, ...owner } = found(await findResetOwner(outer, token), 'resetLinkInvalid');
  await refuseGuessable('password', password, owner);
  const passwordHash = await hashPassword(password);

  await transaction({ ...outer, actor: { id, permissions: [] } }, async (ctx) => {
    const used = await ctx.db
      .deleteFrom('passwordResets')
      .where('tokenHash', '=', hashToken(token))
      .returning('personId')
      .executeTakeFirst();
    await setPassword(ctx, found(used, 'resetLinkInvalid').personId, passwordHash);
  });
}
