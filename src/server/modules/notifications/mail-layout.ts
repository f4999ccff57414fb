import { escapeHtml } from '#platform/rich-text.ts';
import { shadesOf } from '#rules/shades.ts';

interface Link {
  label: string;
  url: string;
}

export interface MailContent {
  language: string;
  direction: string;
  organisation: string;
  colour: string;
  subject: string;
  greeting: string;
  items: { message: string; detail: string; quote: string; when?: string; url: string }[];
  /** Follows the items. */
  remark: string;
  action: Link;
  /** Why it was sent. */
  footer: string;
  /** The organisation's own words, in whatever language it wrote them. */
  ownFooter: string;
  footerLinks: Link[];
}

const lines = (parts: (string | undefined)[], between: string) =>
  parts.filter(Boolean).join(between);

export function mailAsText({
  greeting,
  items,
  remark,
  action,
  footer,
  ownFooter,
  footerLinks,
}: MailContent): string {
  const linkText = ({ label, url }: Link) => `${label}: ${url}`;
  const itemText = ({ message, detail, quote, when, url }: MailContent['items'][number]) =>
    lines(
      [
        message,
        detail,
        quote && quote.replaceAll(/^/gm, '> '),
        when,
        url === action.url ? '' : url,
      ],
      '\n',
    );
  return lines(
    [
      greeting,
      ...items.map(itemText),
      remark,
      linkText(action),
      lines(['-- ', footer, ownFooter, ...footerLinks.map(linkText)], '\n'),
    ],
    '\n\n',
  );
}

/** Tables and inline styles, which are all that every mail program shows. It loads nothing from elsewhere. */
export function mailAsHtml(content: MailContent): string {
  const {
    language,
    direction,
    organisation,
    colour,
    subject,
    greeting,
    items,
    remark,
    action,
    footer,
    ownFooter,
    footerLinks,
  } = content;
  const strong = shadesOf(colour)[7];
  const side = direction === 'rtl' ? 'right' : 'left';
  const quiet = 'color:#59676b;font-size:13px';

  const paragraph = (text: string | undefined, style = '') =>
    text ? `<p style="margin:0 0 8px;${style}">${escapeHtml(text)}</p>` : '';
  // What a person wrote keeps its own direction, and still lines up with the rest.
  const written = (text: string, style: string) =>
    text &&
    `<p dir="auto" style="margin:0 0 8px;text-align:${side};${style}">${escapeHtml(text).replaceAll('\n', '<br>')}</p>`;
  const link = ({ label, url }: Link, style: string) =>
    `<a href="${escapeHtml(url)}" style="${style}">${escapeHtml(label)}</a>`;

  const itemHtml = ({ message, detail, quote, when, url }: MailContent['items'][number]) => `
<div style="margin:16px 0">
<p style="margin:0 0 8px;font-size:17px;font-weight:600">${url === action.url ? escapeHtml(message) : link({ label: message, url }, `color:${strong}`)}</p>
${paragraph(detail)}
${written(quote, `padding:4px 12px;border-${side}:3px solid #dde3e4`)}
${paragraph(when, quiet)}
</div>`;

  return `<!doctype html>
<html lang="${language}" dir="${direction}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeHtml(subject)}</title></head>
<body style="margin:0;padding:16px;background:#f7f9f9">
<table role="presentation" dir="${direction}" align="center" width="100%" cellspacing="0" cellpadding="0" style="max-width:560px;font:15px/1.5 'Open Sans','Segoe UI',Arial,sans-serif;color:#1a2326;word-break:break-word">
<tr><td style="padding:24px;background:#ffffff;border:1px solid #e4e9ea;border-top:4px solid ${colour};text-align:${side}">
${written(organisation, `margin-bottom:20px;font-size:18px;font-weight:700;color:${strong}`)}
${paragraph(greeting)}
${items.map(itemHtml).join('')}
${paragraph(remark)}
<table role="presentation" cellspacing="0" cellpadding="0" style="margin-top:20px"><tr><td style="padding:10px 20px;border-radius:8px;background:${strong}">
${link(action, 'color:#ffffff;font-weight:600;text-decoration:none')}
</td></tr></table>
</td></tr>
<tr><td style="padding:16px 24px;text-align:${side}">
${paragraph(footer, quiet)}
${written(ownFooter, quiet)}
${footerLinks.map((item) => link(item, quiet)).join(' &nbsp; ')}
</td></tr>
</table>
</body>
</html>`;
}
