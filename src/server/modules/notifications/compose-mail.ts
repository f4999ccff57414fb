import { orgName, orgPrimaryColor, readSetting } from '#modules/org/api.ts';
import { publicUrl } from '#platform/config.ts';
import type { Context } from '#platform/context.ts';
import type { Mail } from '#platform/smtp.ts';
import { translatorFor } from '#platform/translate.ts';
import { paths } from '#rules/paths.ts';
import { calendarPart } from './calendar.ts';
import { findKind, wordsFor } from './kinds.ts';
import type { LoadedMail } from './load-mails.ts';
import { mailAsHtml, mailAsText, type MailContent } from './mail-layout.ts';
import { digestScope, unsubscribeToken } from './unsubscribe.ts';

export function subjectOf(mail: LoadedMail): string | null {
  const translator = translatorFor(mail);
  const [first] = mail.items;
  if (!first) return null;
  const subject = mail.isDigest
    ? translator.text('mail.digestSubject', { count: mail.itemCount })
    : wordsFor(translator, first).message;
  return subject.replaceAll(/\s+/g, ' ');
}

/** A mail in its reader's language and zone. A copy for anyone else has no link that acts in the reader's name. */
export async function composeMail(ctx: Context, mail: LoadedMail, { isCopy = false } = {}) {
  const { config } = ctx.services;
  const base = publicUrl(config, ctx.org.host);
  const url = (path: string) => new URL(path, base).href;
  const translator = translatorFor(mail);
  const { text } = translator;
  const organisation = await readSetting(ctx, orgName);

  const single = mail.isDigest ? undefined : mail.items[0];
  const isMandatory = single !== undefined && findKind(ctx, single.kind)?.isMandatory;
  const token = isCopy
    ? ''
    : await unsubscribeToken(ctx, mail.personId, single?.kind ?? digestScope);
  const unsubscribeUrl = url(`${paths.unsubscribe}?token=${token}`);
  const unlisted = mail.itemCount - mail.items.length;

  const content: MailContent = {
    language: translator.language,
    direction: translator.direction,
    organisation,
    colour: await readSetting(ctx, orgPrimaryColor),
    subject: subjectOf(mail) ?? '',
    greeting: text('mail.greeting', { name: mail.firstName || mail.name }),
    items: mail.items.map((item) => ({
      ...wordsFor(translator, item),
      when: single ? undefined : translator.moment(item.createdAt),
      url: url(item.path),
    })),
    remark: unlisted > 0 ? text('mail.more', { count: unlisted }) : '',
    action: {
      label: text(single ? 'mail.open' : 'mail.openInbox'),
      url: url(single?.path ?? paths.notifications),
    },
    footer: text(isMandatory ? 'mail.mandatory' : 'mail.optional', { organisation }),
    footerLinks: isMandatory
      ? []
      : [
          { label: text('mail.preferences'), url: url(paths.notificationSettings) },
          { label: text('mail.unsubscribe'), url: unsubscribeUrl },
        ],
  };

  const sender =
    config.mailFrom ?? `trellis@${/[a-z]$/.test(base.hostname) ? base.hostname : 'localhost'}`;
  const domain = sender.slice(sender.lastIndexOf('@') + 1);
  const address = mail.email ?? '';
  return {
    from: { name: organisation, address: sender },
    to: { name: mail.name, address },
    subject: content.subject,
    messageId: `<${mail.messageId}@${domain}>`,
    date: ctx.clock.now(),
    text: mailAsText(content),
    html: mailAsHtml(content),
    headers: {
      'Auto-Submitted': 'auto-generated',
      'Content-Language': translator.language,
      ...(!isMandatory && {
        // Prepared, because a folded address is one that some mail programs cannot follow.
        'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
    icalEvent: single?.calendar
      ? calendarPart(single.calendar, {
          uid: `${single.calendar.key}.${ctx.org.schema}@${domain}`,
          description: content.subject,
          url: content.action.url,
          stamp: single.createdAt,
          organizer: { name: organisation, email: sender },
          attendee: { name: mail.name, email: address },
        })
      : undefined,
  } satisfies Mail;
}
