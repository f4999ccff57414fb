import { translatorFor } from '#modules/languages/api.ts';
import { orgName, orgPrimaryColor, productName, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { ownUrl } from '#platform/own-urls.ts';
import type { Mail } from '#platform/smtp.ts';
import { paths } from '#rules/paths.ts';
import { calendarPart } from './calendar.ts';
import { enclosureOf } from './enclosures.ts';
import { findKind, wordsFor } from './kinds.ts';
import type { LoadedMail } from './load-mails.ts';
import { mailAsHtml, mailAsText, type MailContent } from './mail-layout.ts';
import { calendarUid, findSender } from './sender.ts';
import { mailFooter, mailReplyTo, mailSenderName } from './settings.ts';
import type { Letter } from './tables.ts';
import { digestScope, unsubscribeToken } from './unsubscribe.ts';

export async function subjectOf(ctx: Context, mail: LoadedMail): Promise<string | null> {
  const translator = await translatorFor(ctx, mail);
  const [first] = mail.items;
  if (!first) return null;
  const subject = mail.isDigest
    ? translator.text('mail.digestSubject', { count: mail.itemCount })
    : wordsFor(translator, first).message;
  return subject.replaceAll(/\s+/g, ' ');
}

async function linkOf(ctx: Context, { kind, params, sealedPath }: Letter, isCopy: boolean) {
  // A token or an impersonator could use it to keep an account after their own access has ended.
  const isWithheld =
    isCopy && (ctx.actor.standing || !(await findKind(ctx, kind)?.mayReadLink?.(ctx, params)));
  return isWithheld ? paths.signIn : ctx.services.secrets.open(sealedPath);
}

/** A mail in its reader's language and zone. A copy for anyone else has no link that they could not have made themselves. */
export async function composeMail(ctx: Context, mail: LoadedMail, { isCopy = false } = {}) {
  const url = (path: string) => ownUrl(ctx, path).href;
  const translator = await translatorFor(ctx, mail);
  const { text } = translator;
  const organisation = await readSetting(ctx, orgName);

  const single = mail.isDigest ? undefined : mail.items[0];
  const isMandatory = single !== undefined && findKind(ctx, single.kind)?.isMandatory;
  const path = mail.letter ? await linkOf(ctx, mail.letter, isCopy) : single?.path;
  const name = mail.name ?? '';
  const reason = mail.letter ? 'mail.letter' : isMandatory ? 'mail.mandatory' : 'mail.optional';
  const token =
    isCopy || mail.personId === null
      ? ''
      : await unsubscribeToken(ctx, mail.personId, single?.kind ?? digestScope);
  const unsubscribeUrl = url(`${paths.unsubscribe}?token=${token}`);
  const unlisted = mail.itemCount - mail.items.length;
  const enclosure = isCopy ? undefined : await enclosureOf(ctx, mail);
  const more = unlisted > 0 ? text('mail.more', { count: unlisted }) : '';

  const content: MailContent = {
    language: translator.language,
    direction: translator.direction,
    organisation,
    colour: await readSetting(ctx, orgPrimaryColor),
    subject: (await subjectOf(ctx, mail)) ?? '',
    greeting: name
      ? text('mail.greeting', { name: mail.firstName || name })
      : text('mail.greetingToStranger'),
    items: mail.items.map((item) => ({
      ...wordsFor(translator, item),
      when: single ? undefined : translator.moment(item.createdAt),
      url: url(path ?? item.path),
    })),
    remark: enclosure ? text(enclosure.remark) : more,
    action: {
      label: single
        ? text(`kinds.${single.kind}.action`) || text('mail.open')
        : text('mail.openInbox'),
      url: url(path ?? paths.notifications),
    },
    footer: text(reason, { organisation }),
    ownFooter: await readSetting(ctx, mailFooter),
    footerLinks: isMandatory
      ? []
      : [
          { label: text('mail.preferences'), url: url(paths.notificationSettings) },
          { label: text('mail.unsubscribe'), url: unsubscribeUrl },
        ],
  };

  const { sender, domain } = await findSender(ctx);
  const address = mail.email ?? '';
  return {
    from: { name: (await readSetting(ctx, mailSenderName)) || organisation, address: sender },
    replyTo: (await readSetting(ctx, mailReplyTo)) || undefined,
    to: { name, address },
    subject: content.subject,
    messageId: `<${mail.messageId}@${domain}>`,
    date: ctx.clock.now(),
    text: mailAsText(content),
    html: mailAsHtml(content),
    attachments: enclosure?.file && [enclosure.file],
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
          uid: await calendarUid(ctx, single.calendar.key),
          description: content.subject,
          url: content.action.url,
          stamp: single.createdAt,
          organizer: { name: organisation, email: sender },
          attendee: { name, email: address },
          product: await productName(ctx),
        })
      : undefined,
  } satisfies Mail;
}
