import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/registration.ts';
import { recordAudit } from '#modules/audit/api.ts';
import {
  hashPassword,
  isSsoForced,
  refuseGuessable,
  setPassword,
  signInWithPassword,
} from '#modules/identity/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { isFeatureEnabled } from '#modules/org/api.ts';
import {
  createPerson,
  holdersOf,
  loadActor,
  lockDirectory,
  setCustomValues,
} from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import type { Browser } from '#platform/http/exchange.ts';
import { found, invalidField } from '#platform/problem.ts';
import { hashToken } from '#platform/tokens.ts';
import { paths } from '#rules/paths.ts';
import { closeOthers } from './invitations.ts';
import { accountRequested, findByAddress } from './letters.ts';
import { hasAllowedDomain } from './settings.ts';
import { awaitsApproval } from './sign-up.ts';

/** An invitation lasts while its sender may still invite. A link that no administrator stands behind follows today's settings, and not those of the day it was sent. */
export async function findInvitation(ctx: Context, token: string) {
  const registration = await ctx.db
    .selectFrom('registrations')
    .selectAll()
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', ctx.clock.now())
    .executeTakeFirst();
  if (!registration || (await findByAddress(ctx, registration.email))) return undefined;

  if (registration.state === 'unverified') {
    const isOpen = await isFeatureEnabled(
      ctx,
      registration.source === 'sign_up' ? 'signUp' : 'preRegistration',
    );
    if (!isOpen || !(await hasAllowedDomain(ctx, registration.email))) return undefined;
  }
  const inviter = await loadActor(ctx, registration.invitedBy);
  if (!inviter.permissions.includes('MANAGE_PEOPLE')) return undefined;

  const needsApproval = await awaitsApproval(ctx, registration);
  return {
    ...registration,
    needsApproval,
    needsPassword: !needsApproval && !(await isSsoForced(ctx)),
  };
}

/** The password is chosen only now, so nobody can set one for an address that is not theirs. */
export async function acceptInvitation(
  outer: Context,
  { token, password, ...names }: CheckedInput<typeof contract.acceptInvitation>,
  browser: Browser,
) {
  const { needsPassword, ...invitation } = found(
    await findInvitation(outer, token),
    'invitationInvalid',
  );
  if (needsPassword && password === undefined) throw invalidField('password', 'required');
  if (needsPassword) await refuseGuessable('password', password ?? '', { ...invitation, ...names });
  const passwordHash = needsPassword && (await hashPassword(password ?? ''));

  const personId = await transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const { id, email, message, customFields, needsApproval, invitedBy } = found(
      await findInvitation(ctx, token),
      'invitationInvalid',
    );
    await closeOthers(ctx, { id, email }, needsApproval ? ['unverified', 'waiting'] : undefined);
    await ctx.db
      .updateTable('registrations')
      .set({ ...names, state: needsApproval ? 'waiting' : 'accepted', tokenHash: null })
      .where('id', '=', id)
      .execute();

    if (needsApproval) {
      await notify(ctx, accountRequested, {
        key: id,
        to: holdersOf('MANAGE_PEOPLE'),
        params: { name: email, quote: message },
        path: paths.invitations,
      });
      return undefined;
    }
    const newId = await createPerson(ctx, { ...names, email });
    const own = { ...ctx, actor: { id: newId, permissions: [] } };
    await setCustomValues(own, newId, customFields);
    await recordAudit(own, 'registration.accepted', {
      personId: newId,
      details: { registrationId: id, invitedBy },
    });
    if (passwordHash) await setPassword(own, newId, passwordHash);
    return newId;
  });

  if (personId && passwordHash) await signInWithPassword(outer, personId, browser);
  return { state: personId ? ('accepted' as const) : ('waiting' as const) };
}
