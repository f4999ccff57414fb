import { createInstance } from 'i18next';
import { baseOf, sourceLanguage } from '#rules/languages.ts';
import type { MessageParams } from '#rules/messages.ts';
import { formatPeriodParam } from '#rules/periods.ts';
import { flatten, type Texts } from '#rules/texts.ts';
import { zoneName } from '#rules/time-zones.ts';
import serverEnglish from '../locales/en.json' with { type: 'json' };

export { serverEnglish };

export interface Reader {
  language: string;
  timeZone: string;
}

/**
 * The server's texts in one language, for a reader in any zone. `{{name, day}}` writes a calendar day, `{{name, period}}` writes a
 * `periodParam`, and `{{timeZone}}` is the reader's, unless the notice has the `dueZone` of a deadline, which stays when its reader moves.
 */
export function translatorsOf(wanted: string, { english, own }: { english: Texts; own: Texts }) {
  // What is wholly in English says so, and follows English's plurals and dates.
  const hasTexts = baseOf(wanted) === 'en' || Object.keys(own).length > 0;
  const language = hasTexts ? wanted : sourceLanguage;
  const i18n = createInstance();
  void i18n.init({
    initAsync: false,
    lng: language,
    fallbackLng: 'en',
    // In one list, so that a variant which is not translated gives the English variant, and not the translated plain text.
    resources: {
      [language]: { translation: { ...flatten(serverEnglish), ...english, ...own } },
      en: { translation: serverEnglish },
    },
  });
  i18n.services.formatter?.add('day', (day: string) =>
    new Date(day).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' }),
  );
  i18n.services.formatter?.add(
    'period',
    (param: string, _language, { readerZone }: { readerZone: string }) =>
      formatPeriodParam(param, language, readerZone),
  );

  const direction = i18n.dir(language);
  // Isolated, or a Latin name and a Latin title run together across the words between them. Whoever puts a text into HTML escapes it.
  const interpolation = {
    escapeValue: direction === 'rtl',
    escape: (value: string) => `\u2068${value}\u2069`,
  };
  const translate = (key: string, options: object): string =>
    i18n.t(key, { defaultValue: '', interpolation, ...options });

  return (timeZone: string) => ({
    language,
    direction,

    /** Empty if there is no such text. */
    text: (key: string, params: MessageParams = {}) =>
      translate(key, {
        count: params.count,
        context: params.variant,
        replace: {
          ...params,
          timeZone: zoneName(String(params.dueZone || timeZone)),
          readerZone: timeZone,
        },
      }),

    moment: (at: Date) =>
      at.toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short', timeZone }),
  });
}

export type Translator = ReturnType<ReturnType<typeof translatorsOf>>;
