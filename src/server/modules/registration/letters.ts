import { sendLetter } from '#modules/notifications/api.ts';
import { orgName, readSetting } from '#modules/org/api.ts';
import { actorName, mayManageAccountOf } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { can, type Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';
import type { MessageParams } from '#rules/messages.ts';
import { paths } from '#rules/paths.ts';
import type { Registration } from './tables.ts';

const letter = (key: string): NotificationKind => ({
  key,
  mail: 'immediate',
  isMandatory: true,
  isMailOnly: true,
  mayReadLink: async (ctx, { personId }) =>
    personId ? mayManageAccountOf(ctx, Number(personId)) : can(ctx, 'MANAGE_PEOPLE'),
});

export const letters = {
  invitation: letter('invitation'),
  confirmAddress: letter('confirmAddress'),
  accountExists: letter('accountExists'),
};

export const accountRequested: NotificationKind<{ name: string; quote: string }> = {
  key: 'accountRequested',
  mail: 'immediate',
  access: ['MANAGE_PEOPLE'],
};

export const linkExpiry = (ctx: Context) => fromNow(ctx.clock, limits.passwordLinkDays, 'days');

export async function mail(
  ctx: Context,
  kind: NotificationKind,
  { address, personId, path }: { address: string; personId?: number; path: string },
  params: MessageParams = {},
): Promise<void> {
  const expiresAt = linkExpiry(ctx);
  await sendLetter(ctx, kind, {
    address,
    personId,
    path,
    expiresAt,
    params: {
      ...params,
      ...(personId && { personId }),
      name: await actorName(ctx),
      organisation: await readSetting(ctx, orgName),
      // The last whole day, in any zone.
      until: fromNow(ctx.clock, limits.passwordLinkDays - 1, 'days')
        .toISOString()
        .slice(0, 10),
    },
  });
}

/** Gives a registration a new link in place of its last, mails it, and returns its path. */
export async function mailLink(
  ctx: Context,
  { id, email }: Pick<Registration, 'id' | 'email'>,
  kind: NotificationKind,
  params?: MessageParams,
): Promise<string> {
  const token = newToken();
  await ctx.db
    .updateTable('registrations')
    .set({ tokenHash: hashToken(token), expiresAt: linkExpiry(ctx) })
    .where('id', '=', id)
    .execute();
  // A fragment reaches no server log and no Referer header.
  const path = `${paths.invitation}#${token}`;
  await mail(ctx, kind, { address: email, path }, params);
  return path;
}

export const findByAddress = ({ db }: Context, email: string) =>
  db.selectFrom('people').select(['id', 'status']).where('email', '=', email).executeTakeFirst();
