import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import type { TextTree } from '#rules/texts.ts';
import type { english } from '#web/locales/en/index.ts';
import { isolated } from './isolated.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof english };
  }
}

const defaultVariables = { product: 'Trellis' };

/** A white label puts the organisation's name wherever a text has ours. */
export function setProductName(name: string): void {
  defaultVariables.product = name;
}

/** For a finished sentence from the server. */
export const whiteLabelled = (text: string) =>
  text.replaceAll('Trellis', () => defaultVariables.product);

export function withProductName(texts: TextTree): TextTree {
  return Object.fromEntries(
    Object.entries(texts).map(([key, value]) => [
      key,
      typeof value === 'string'
        ? value.replaceAll('Trellis', '{{product}}')
        : withProductName(value),
    ]),
  );
}

void i18next.use(initReactI18next).init({
  initAsync: false,
  lng: 'en',
  // The organisation's English, and then ours.
  fallbackLng: ['en-GB', 'en'],
  load: 'currentOnly',
  resources: {},
  // React escapes what it shows.
  interpolation: {
    escape: (value) => (/\p{L}/u.test(value) ? isolated(value) : value),
    defaultVariables,
  },
});

/**
 * The build calls this from each file, with the English texts that it names: see `vite.texts.ts`.
 * @public
 */
export function addEnglish(texts: TextTree): void {
  i18next.addResourceBundle('en', 'translation', withProductName(texts), true, true);
}
