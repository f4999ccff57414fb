import { createHmac } from 'node:crypto';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { isSameToken } from '#platform/tokens.ts';
import { findPreferences, setPreferences } from './preferences.ts';

/** The scope of a link in a digest. Any other scope is the key of a kind. */
export const digestScope = 'digest';

/** Signed and not stored, so that the link in a mail outlives the mail's row. It can only ever stop mail. */
export async function unsubscribeToken(
  { db }: Context,
  personId: number,
  scope: string,
): Promise<string> {
  const { secret } = await db.selectFrom('unsubscribeKey').selectAll().executeTakeFirstOrThrow();
  const claim = `${personId}~${scope}`;
  return `${claim}~${createHmac('sha256', secret).update(claim).digest('base64url')}`;
}

export async function readToken(ctx: Context, token: string) {
  const [id, scope = ''] = token.split('~');
  const personId = Number(id);
  return isSameToken(token, await unsubscribeToken(ctx, personId, scope))
    ? { personId, scope }
    : undefined;
}

export async function unsubscribe(
  ctx: Context,
  { token, everything }: { token: string; everything?: boolean },
): Promise<void> {
  const { personId, scope } = found(await readToken(ctx, token), 'unsubscribeLinkInvalid');
  if (everything) return setPreferences(ctx, personId, { items: [], isUnsubscribed: true });

  const { items } = await findPreferences(ctx, personId);
  const stopped = items.filter(
    ({ kind, mail, isMandatory }) =>
      !isMandatory &&
      (scope === digestScope ? mail === 'daily' || mail === 'weekly' : kind === scope),
  );
  return setPreferences(ctx, personId, {
    items: stopped.map((item) => ({ ...item, mail: 'off' })),
  });
}
