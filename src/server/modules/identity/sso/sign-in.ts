import { recordAudit } from '#modules/audit/api.ts';
import { createPerson, loadActor, updatePerson } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import type { Browser } from '#platform/http/exchange.ts';
import { signInBrowser } from '../sessions.ts';
import { readProfile, type Identity, type Profile } from './claims.ts';
import { matchPerson, nameFor } from './match-person.ts';
import type { StoredProvider } from './tables.ts';

/** Signs in whom a verified answer names, linking or creating their account the first time. */
export function signInWith(
  outer: Context,
  provider: StoredProvider,
  identity: Identity,
  browser: Browser,
): Promise<void> {
  const profile = readProfile(provider, identity);
  const details = { provider: provider.name };

  return transaction(outer, async (ctx) => {
    // Two tabs can finish a first sign-in together.
    await lock(ctx.db, `sso ${provider.id} ${profile.fields.subject}`);
    const { subject, person } = await matchPerson(ctx, provider, profile);
    const personId = person?.id ?? (await createAccount(ctx, profile, details));
    if (person?.isOrigin && !person.isImported) await followProvider(ctx, personId, profile);

    const isNewLink = person?.subject !== subject;
    if (isNewLink)
      await ctx.db
        .deleteFrom('ssoAccounts')
        .where('providerId', '=', provider.id)
        .where('subject', '=', subject)
        .execute();
    const { email, employeeId } = profile.fields;
    const latest = { subject, label: email ?? employeeId ?? '', usedAt: ctx.clock.now() };
    await ctx.db
      .insertInto('ssoAccounts')
      .values({
        ...latest,
        providerId: provider.id,
        personId,
        isOrigin: !person,
        linkedAt: latest.usedAt,
      })
      .onConflict((conflict) => conflict.columns(['personId', 'providerId']).doUpdateSet(latest))
      .execute();
    if (isNewLink) await recordAudit(ctx, 'provider.account_linked', { personId, details });

    const session = await signInBrowser(ctx, personId, browser, { method: 'sso', details });
    const { logoutHint, ...remote } = identity.session;
    await ctx.db
      .insertInto('ssoSessions')
      .values({
        ...remote,
        sessionId: session.id,
        providerId: provider.id,
        sealedLogoutHint: ctx.services.secrets.seal(logoutHint),
      })
      .execute();
  });
}

async function createAccount(ctx: Context, profile: Profile, details: { provider: string }) {
  const personId = await createPerson(ctx, {
    ...nameFor(profile),
    email: profile.verifiedEmail,
    employeeId: profile.fields.employeeId,
  });
  await recordAudit(ctx, 'person.created', { personId, details });
  return personId;
}

/** An address that someone else holds is left alone: that must not stop a sign-in. */
async function followProvider(ctx: Context, personId: number, { fields, verifiedEmail }: Profile) {
  const { firstName, lastName } = fields;
  const known = await ctx.db
    .selectFrom('people')
    .select(['id', 'firstName', 'lastName', 'email'])
    .where((eb) => eb('id', '=', personId).or('email', '=', verifiedEmail ?? ''))
    .execute();
  const own = known.find(({ id }) => id === personId);
  const email = known.some((holder) => holder.email === verifiedEmail) ? undefined : verifiedEmail;
  const isRenamed =
    (firstName ?? own?.firstName) !== own?.firstName ||
    (lastName ?? own?.lastName) !== own?.lastName;
  // An update waits for the whole directory, which an import can hold for long.
  if (email || isRenamed)
    await updatePerson({ ...ctx, actor: await loadActor(ctx, personId) }, personId, {
      firstName,
      lastName,
      email,
    });
}
