import { randomInt } from 'node:crypto';
import { verify } from 'otplib';
import { recordAudit } from '#modules/audit/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { invalidField } from '#platform/problem.ts';
import { hashToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';
import { clearAttempts, countAttempt, secondStepKey } from '../attempts.ts';

/** With no letters that look like digits. Sixteen of them are 79 bits, so a fast hash is enough. */
const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
const recoveryCodeCount = 10;

const tidy = (code: string) => code.normalize('NFKC').toLowerCase().replaceAll(/[\s-]/g, '');

/** The time step of a right code. A phone's clock may be one step off. */
export async function timeStepOf(ctx: Context, secret: string, code: string) {
  const token = tidy(code);
  if (!/^\d{6}$/.test(token)) return undefined;
  const epoch = Math.floor(ctx.clock.now().getTime() / 1000);
  const result = await verify({ secret, token, epoch, epochTolerance: 30 });
  return result.valid ? Math.floor(epoch / 30) + result.delta : undefined;
}

/** Uses up a code from the actor's app, or a recovery code. Call it outside a transaction, so that a failure is counted. */
export async function spendCode(ctx: UserContext, code: string, field = 'code'): Promise<void> {
  const key = secondStepKey(ctx.actor.id);
  await countAttempt(ctx, key, limits.signInFailures, 'accountLocked');
  const isRight = tidy(code).length > 6 ? spendRecoveryCode : spendAppCode;
  if (!(await isRight(ctx, code))) throw invalidField(field, 'wrongCode');
  await clearAttempts(ctx, key);
}

async function spendAppCode(ctx: UserContext, code: string): Promise<boolean> {
  const stored = await ctx.db
    .selectFrom('authenticators')
    .select('sealedSecret')
    .where('personId', '=', ctx.actor.id)
    .executeTakeFirst();
  const step =
    stored && (await timeStepOf(ctx, ctx.services.secrets.open(stored.sealedSecret), code));
  if (step === undefined) return false;

  const spent = await ctx.db
    .updateTable('authenticators')
    .set({ lastTimeStep: step })
    .where('personId', '=', ctx.actor.id)
    .where('lastTimeStep', '<', step)
    .returning('personId')
    .executeTakeFirst();
  return spent !== undefined;
}

async function spendRecoveryCode(ctx: UserContext, code: string): Promise<boolean> {
  const spent = await ctx.db
    .deleteFrom('recoveryCodes')
    .where('personId', '=', ctx.actor.id)
    .where('codeHash', '=', hashToken(tidy(code)))
    .returning('personId')
    .executeTakeFirst();
  if (spent) await recordAudit(ctx, 'mfa.recovery_code_used');
  return spent !== undefined;
}

export async function issueRecoveryCodes({ db, actor }: UserContext): Promise<string[]> {
  const group = () =>
    Array.from({ length: 4 }, () => alphabet[randomInt(alphabet.length)]).join('');
  const codes = Array.from({ length: recoveryCodeCount }, () =>
    Array.from({ length: 4 }, group).join('-'),
  );
  await db.deleteFrom('recoveryCodes').where('personId', '=', actor.id).execute();
  await db
    .insertInto('recoveryCodes')
    .values(codes.map((code) => ({ personId: actor.id, codeHash: hashToken(tidy(code)) })))
    .execute();
  return codes;
}
