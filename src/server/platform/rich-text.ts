import sanitizeHtml from 'sanitize-html';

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
  ],
  allowedAttributes: {
    a: ['href', 'target', 'rel'],
    ol: ['start'],
    th: ['colspan', 'rowspan'],
    td: ['colspan', 'rowspan'],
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
  },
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

/** HTML that is safe to show. Text with no markup becomes paragraphs, and keeps its `<` and `&`. */
export function safeHtml(input: string): string {
  if (/<\/[a-z]\w*>|<(br|hr|img|p)\b/i.test(input)) return sanitizeHtml(input, options);
  return input
    .split(/\r?\n\s*\n/)
    .filter((paragraph) => paragraph.trim() !== '')
    .map((paragraph) => `<p>${escapeHtml(paragraph.trim()).replaceAll(/\r?\n/g, '<br />')}</p>`)
    .join('');
}

/** The words of HTML that came from `safeHtml`. */
export function plainText(html: string): string {
  const spaced = html.replaceAll(/<(\/(p|h\d|li|pre|blockquote|t[hd])|br|hr)\b[^>]*>/g, ' ');
  return unescapeHtml(sanitizeHtml(spaced, { allowedTags: [] }))
    .replaceAll(/\s+/g, ' ')
    .trim();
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
