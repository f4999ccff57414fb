import { sql } from 'kysely';
import { generateURI, ScureBase32Plugin } from 'otplib';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/mfa.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { orgName, readSetting } from '#modules/org/api.ts';
import { getProfile } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import type { Browser } from '#platform/http/exchange.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { clearAttempts, secondStepKey } from '../attempts.ts';
import { mfaPolicy } from '../settings.ts';
import { tellOwner } from '../tell-owner.ts';
import { issueRecoveryCodes, spendCode, timeStepOf } from './codes.ts';
import { isEnrolled, isMfaRequired } from './policy.ts';
import { markVerified } from './second-step.ts';

const keyBytes = 20;

/**
 * The key on offer follows from the session's token, so it survives a phone's reloading the page while its owner is in
 * their app. Enrolling replaces the token, so that key is never offered again.
 */
async function offeredKey(ctx: UserContext, { sessionToken }: Browser): Promise<string> {
  if ((await readSetting(ctx, mfaPolicy)) === 'off') throw new Problem('featureOff');
  if (ctx.actor.standing === 'unverified' && (await isEnrolled(ctx, ctx.actor.id)))
    throw new Problem('secondStepRequired');
  const bytes = ctx.services.secrets.derive(`authenticator ${sessionToken}`).subarray(0, keyBytes);
  return new ScureBase32Plugin().encode(bytes, { padding: false });
}

export async function startEnrolment(ctx: UserContext, browser: Browser) {
  const key = await offeredKey(ctx, browser);
  const { email, employeeId } = await getProfile(ctx, ctx.actor.id);
  // In the address, a colon parts the issuer from the account.
  const [issuer = '', label = ''] = [
    await readSetting(ctx, orgName),
    email ?? employeeId ?? '',
  ].map((name) => name.replaceAll(':', ' '));
  return { key, uri: generateURI({ issuer, label, secret: key }) };
}

/** An earlier authenticator stays until the new one is shown to work. */
export async function confirmEnrolment(
  outer: UserContext,
  { code, currentCode, trustsBrowser }: CheckedInput<typeof contract.confirmEnrolment>,
  browser: Browser,
) {
  const personId = outer.actor.id;
  const key = await offeredKey(outer, browser);
  const lastTimeStep = await timeStepOf(outer, key, code);
  if (lastTimeStep === undefined) throw invalidField('code', 'wrongCode');
  const isReplacing = await isEnrolled(outer, personId);
  if (isReplacing) await spendCode(outer, currentCode, 'currentCode');

  return transaction(outer, async (ctx) => {
    if (isReplacing) await forgetAuthenticator(ctx, personId);
    const added = await ctx.db
      .insertInto('authenticators')
      .values({
        personId,
        sealedSecret: ctx.services.secrets.seal(key),
        lastTimeStep,
        createdAt: ctx.clock.now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('personId')
      .executeTakeFirst();
    found(added, 'alreadyEnrolled');
    await recordAudit(ctx, 'mfa.enrolled');
    await tellOwner(ctx, personId, 'mfaAdded');
    return {
      recoveryCodes: await issueRecoveryCodes(ctx),
      ...(await markVerified(ctx, browser, trustsBrowser)),
    };
  });
}

export async function getAuthenticator(ctx: UserContext) {
  const { count } = await ctx.db
    .selectFrom('recoveryCodes')
    .select(sql<number>`count(*)`.as('count'))
    .where('personId', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  return {
    isOffered: (await readSetting(ctx, mfaPolicy)) !== 'off',
    isRequired: await isMfaRequired(ctx, ctx.actor.permissions),
    isEnrolled: await isEnrolled(ctx, ctx.actor.id),
    recoveryCodesLeft: count,
  };
}

export async function replaceRecoveryCodes(outer: UserContext, { code }: { code: string }) {
  await spendCode(outer, code);
  return transaction(outer, async (ctx) => {
    await recordAudit(ctx, 'mfa.codes_replaced');
    return { recoveryCodes: await issueRecoveryCodes(ctx) };
  });
}

export async function removeOwnAuthenticator(ctx: UserContext, { code }: { code: string }) {
  if (await isMfaRequired(ctx, ctx.actor.permissions)) throw new Problem('mfaIsRequired');
  await spendCode(ctx, code);
  await removeAuthenticator(ctx, ctx.actor.id);
}

export function removeAuthenticator(outer: Context, personId: number): Promise<void> {
  return transaction(outer, async (ctx) => {
    await forgetAuthenticator(ctx, personId);
    await recordAudit(ctx, ctx.actor.id === personId ? 'mfa.removed' : 'mfa.reset', { personId });
    await tellOwner(ctx, personId, 'mfaRemoved');
  });
}

/** Recovery codes and trusted browsers go with it, and so does every session of theirs but the one that asked. */
async function forgetAuthenticator(ctx: Context, personId: number): Promise<void> {
  await ctx.db.deleteFrom('authenticators').where('personId', '=', personId).execute();
  await ctx.db
    .deleteFrom('sessions')
    .where('personId', '=', personId)
    .where('id', '<>', ctx.actor.sessionId ?? 0)
    .execute();
  await ctx.db
    .updateTable('sessions')
    .set({ isVerified: false })
    .where('personId', '=', personId)
    .execute();
  await clearAttempts(ctx, secondStepKey(personId));
}
