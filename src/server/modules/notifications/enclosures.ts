import type { Context } from '#platform/context.ts';
import type { Enclosure } from '#platform/module.ts';
import { findKind } from './kinds.ts';
import type { LoadedMail } from './load-mails.ts';

/** The file that goes with a mail, if its kind has one. A digest has none, and one that cannot be made does not hold up the outbox. */
export async function enclosureOf(ctx: Context, mail: LoadedMail): Promise<Enclosure | undefined> {
  const [item] = mail.items;
  if (!item || mail.isDigest || mail.personId === null) return undefined;
  try {
    return await findKind(ctx, item.kind)?.enclose?.(ctx, mail.personId, item.params);
  } catch (err) {
    ctx.log.warn({ err, mail: mail.id }, 'enclosure not made');
    return { remark: 'mail.notEnclosed' };
  }
}
