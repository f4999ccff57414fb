import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { english } from '#web/locales/en/index.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof english };
  }
}

/** English, mirrored. Text that stays readable in it has bypassed translation. */
const mirrored = 'ar-XB';

export async function startTranslation(): Promise<void> {
  const language = localStorage.getItem('selectedLanguage') === mirrored ? mirrored : 'en';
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
      resources: { en: { translation: english } },
      postProcess: language === mirrored && 'mirror',
      // React escapes what it shows.
      interpolation: { escapeValue: false },
    });
  document.documentElement.lang = language;
  document.documentElement.dir = i18next.dir(language);
}
