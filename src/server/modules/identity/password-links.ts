import { recordAudit } from '#modules/audit/api.ts';
import { getProfile, loadActor, mayManageAccountOf } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { found, Problem } from '#platform/problem.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';
import { mayUsePassword } from './forced-sso.ts';
import { refuseGuessable } from './guessable.ts';
import { hashPassword, setPassword } from './passwords.ts';

export function createPasswordLink(outer: Context, personId: number) {
  return transaction(outer, async (ctx) => {
    const person = await getProfile(ctx, personId);
    if (!(await mayManageAccountOf(ctx, personId))) throw new Problem('roleBeyondYourOwn');
    if (person.status === 'left') throw new Problem('personHasLeft');

    if (!(await mayUsePassword(ctx, personId))) throw new Problem('ssoRequired');

    const token = newToken();
    const link = {
      tokenHash: hashToken(token),
      email: person.email,
      createdBy: ctx.actor.id,
      expiresAt: fromNow(ctx.clock, limits.passwordLinkDays, 'days'),
    };
    await ctx.db
      .insertInto('passwordLinks')
      .values({ personId, ...link })
      .onConflict((conflict) => conflict.column('personId').doUpdateSet(link))
      .execute();
    await recordAudit(ctx, 'password.link_created', { personId });

    // A fragment reaches no server log and no Referer header.
    const path = `/set-password#${token}`;
    return {
      path,
      url: ownUrl(ctx, path).href,
      expiresAt: link.expiresAt,
    };
  });
}

/** The person whom a link is for. It stops working if they come to hold more access than whoever made it. */
export async function findLinkOwner(ctx: Context, token: string) {
  const link = await ctx.db
    .selectFrom('passwordLinks')
    .selectAll()
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', ctx.clock.now())
    .executeTakeFirst();
  if (!link) return undefined;

  const person = await getProfile(ctx, link.personId);
  if (link.email !== null && link.email !== person.email) return undefined;
  const asMaker = { ...ctx, actor: await loadActor(ctx, link.createdBy) };
  return (await mayManageAccountOf(asMaker, person.id)) ? person : undefined;
}

/** Sets the password and uses the link up. Returns the person's id. */
export async function redeemPasswordLink(
  outer: Context,
  token: string,
  password: string,
): Promise<number> {
  const { id, ...owner } = found(await findLinkOwner(outer, token), 'passwordLinkInvalid');
  await refuseGuessable('password', password, owner);
  const passwordHash = await hashPassword(password);

  await transaction({ ...outer, actor: { id, permissions: [] } }, async (ctx) => {
    const used = await ctx.db
      .deleteFrom('passwordLinks')
      .where('tokenHash', '=', hashToken(token))
      .returning('personId')
      .executeTakeFirst();
    await setPassword(ctx, found(used, 'passwordLinkInvalid').personId, passwordHash);
  });
  return id;
}
