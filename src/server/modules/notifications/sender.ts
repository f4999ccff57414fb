import { isWhiteLabel, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { publicUrl } from '#platform/own-urls.ts';

/** The address that mail comes from. */
export async function findSender(ctx: Context) {
  const { config } = ctx.services;
  const { hostname } = publicUrl(config, ctx.org.host);
  const mailbox = (await readSetting(ctx, isWhiteLabel)) ? 'no-reply' : 'trellis';
  const sender =
    config.mailFrom ?? `${mailbox}@${/[a-z]$/.test(hostname) ? hostname : 'localhost'}`;
  return { sender, domain: sender.slice(sender.lastIndexOf('@') + 1) };
}

/** What calendars know an entry by. A download that uses it is updated by later invitations. */
export async function calendarUid(ctx: Context, key: string): Promise<string> {
  return `${key}.${ctx.org.schema}@${(await findSender(ctx)).domain}`;
}
