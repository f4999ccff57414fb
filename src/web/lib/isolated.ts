import i18next from 'i18next';

/** On a page that runs from the right, a Latin title would otherwise lose its last bracket or digit to the text around it. */
export function isolated(text: string): string {
  if (i18next.dir(i18next.language) !== 'rtl') return text;
  // What is made of isolated parts has no first letter to go by, and follows the page.
  // The mark in front is for `dir="auto"`, which would go by the first letter even of an isolated part.
  return `\u200F${text.includes('\u2068') ? '\u2067' : '\u2068'}${text}\u2069`;
}
