import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import type { english } from '#web/locales/en/index.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof english };
  }
}

/** English, mirrored. Text that stays readable in it has bypassed translation. */
const mirrored = 'ar-XB';

const defaultVariables = { product: 'Trellis' };

/** A white label puts the organisation's name wherever a text has ours. */
export function setProductName(name: string): void {
  defaultVariables.product = name;
}

function withProductName(texts: object): object {
  return Object.fromEntries(
    Object.entries(texts).map(([key, value]: [string, string | object]) => [
      key,
      typeof value === 'string'
        ? value.replaceAll('Trellis', '{{product}}')
        : withProductName(value),
    ]),
  );
}

export async function startTranslation(): Promise<void> {
  const language = localStorage.getItem('selectedLanguage') === mirrored ? mirrored : 'en';
  const texts = await import('#web/locales/en/index.ts');
  await i18next
    .use(initReactI18next)
    .use({
      type: 'postProcessor',
      name: 'mirror',
      process: (text: string) => `\u202E${text}\u202C`,
    })
    .init({
      lng: language,
      fallbackLng: 'en',
      resources: { en: { translation: withProductName(texts.english) } },
      postProcess: language === mirrored && 'mirror',
      // React escapes what it shows.
      interpolation: { escapeValue: false, defaultVariables },
    });
  document.documentElement.lang = language;
  document.documentElement.dir = i18next.dir(language);
}
