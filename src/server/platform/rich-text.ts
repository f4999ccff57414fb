import sanitizeHtml from 'sanitize-html';
import { embedAttributes, embedUrl } from '#rules/embeds.ts';
import { stockImageOrigin } from '#rules/media.ts';

const ownFile = /^\/api\/v1\/files\/(\d{1,15})\/content(\?width=\d+)?$/;

const defaultImage = /^\/api\/v1\/default-images\/\d+$/;

const options: sanitizeHtml.IOptions = {
  allowedTags: [
    'p',
    'br',
    'h2',
    'h3',
    'h4',
    'strong',
    'em',
    'u',
    's',
    'code',
    'pre',
    'blockquote',
    'ul',
    'ol',
    'li',
    'hr',
    'a',
    'table',
    'thead',
    'tbody',
    'tr',
    'th',
    'td',
    'img',
    'iframe',
  ],
  allowedAttributes: {
    a: ['href', 'target', 'rel'],
    ol: ['start'],
    th: ['colspan', 'rowspan'],
    td: ['colspan', 'rowspan'],
    img: ['src', 'alt', 'loading'],
    iframe: ['src', 'title', ...Object.keys(embedAttributes)],
  },
  allowedSchemes: ['http', 'https', 'mailto'],
  allowProtocolRelative: false,
  transformTags: {
    // The page's own title is its one h1.
    h1: 'h2',
    h5: 'h4',
    h6: 'h4',
    b: 'strong',
    i: 'em',
    a: sanitizeHtml.simpleTransform('a', { target: '_blank', rel: 'noopener noreferrer' }),
    img: (tagName, { src = '', alt = '' }) => ({
      tagName,
      attribs: {
        // A picture from anywhere else would tell that site who is reading.
        src:
          ownFile.test(src) || defaultImage.test(src) || src.startsWith(`${stockImageOrigin}/`)
            ? src
            : '',
        alt,
        loading: 'lazy',
      },
    }),
    iframe: (tagName, { src = '', title }) => ({
      tagName,
      text: '',
      attribs: { src: embedUrl(src) ?? '', title: title || src, ...embedAttributes },
    }),
  },
  exclusiveFilter: ({ tag, attribs }) => ['img', 'iframe'].includes(tag) && !attribs.src,
};

const entities = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
export const escapeHtml = (text: string) =>
  Object.entries(entities).reduce(
    (result, [plain, entity]) => result.replaceAll(plain, entity),
    text,
  );
const unescapeHtml = (html: string) =>
  Object.entries(entities).reduceRight(
    (result, [plain, entity]) => result.replaceAll(entity, plain),
    html,
  );

const markup = /<\/[a-z]\w*>|<(br|hr|img|p)\b/i;

/** HTML that is safe to show. Text with no markup becomes paragraphs, and keeps its `<` and `&`. */
export function safeHtml(input: string): string {
  if (markup.test(input)) {
    const html = sanitizeHtml(input, options);
    // With no tag left, it would be taken for plain text the next time, and escaped again.
    return markup.test(html) || html.trim() === '' ? html : `<p>${html}</p>`;
  }
  return input
    .split(/\r?\n\s*\n/)
    .filter((paragraph) => paragraph.trim() !== '')
    .map((paragraph) => `<p>${escapeHtml(paragraph.trim()).replaceAll(/\r?\n/g, '<br />')}</p>`)
    .join('');
}

/** The uploaded pictures in HTML that came from `safeHtml`. */
export const fileIdsIn = (html: string) =>
  [...html.matchAll(/<img src="([^"]*)"/g)].flatMap(
    ([, src = '']) => Number(ownFile.exec(src)?.[1]) || [],
  );

/** The words of HTML that came from `safeHtml`. */
export function plainText(html: string): string {
  const spaced = html.replaceAll(/<(\/(p|h\d|li|pre|blockquote|t[hd])|br|hr)\b[^>]*>/g, ' ');
  const text = /[<&]/.test(spaced)
    ? unescapeHtml(sanitizeHtml(spaced, { allowedTags: [] }))
    : spaced;
  return text.replaceAll(/\s+/g, ' ').trim();
}

/** Cuts a long text at the end of a word. */
export function shorten(text: string, length: number): string {
  return text.length > length
    ? `${text
        .slice(0, length)
        .replace(/\s+\S*$/, '')
        .toWellFormed()}…`
    : text;
}
