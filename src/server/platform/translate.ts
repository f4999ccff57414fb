import { createInstance } from 'i18next';
import type { MessageParams } from '#rules/messages.ts';
import { formatPeriodParam } from '#rules/periods.ts';
import { zoneName } from '#rules/time-zones.ts';
import ar from '../locales/ar.json' with { type: 'json' };
import de from '../locales/de.json' with { type: 'json' };
import en from '../locales/en.json' with { type: 'json' };
import es from '../locales/es.json' with { type: 'json' };
import fr from '../locales/fr.json' with { type: 'json' };

export const serverTexts = { en, de, es, fr, ar };

export interface Reader {
  language: string;
  timeZone: string;
}

const i18n = createInstance();
void i18n.init({
  initAsync: false,
  fallbackLng: 'en',
  resources: Object.fromEntries(
    Object.entries(serverTexts).map(([tag, translation]) => [tag, { translation }]),
  ),
  // Whoever puts a text into HTML escapes it.
  interpolation: { escapeValue: false },
});
i18n.services.formatter?.add('day', (day: string, language) =>
  new Date(day).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' }),
);

i18n.services.formatter?.add(
  'period',
  (param: string, language = 'en', { readerZone }: { readerZone: string }) =>
    formatPeriodParam(param, language, readerZone),
);

/**
 * The server's texts for one reader. `{{name, day}}` writes a calendar day, `{{name, period}}` writes a `periodParam`,
 * and `{{timeZone}}` is the reader's, unless the notice has the `dueZone` of a deadline, which stays when its reader moves.
 */
export function translatorFor({ language, timeZone }: Reader) {
  const direction = i18n.dir(language);
  // Isolated, or a Latin name and a Latin title run together across the words between them.
  const interpolation = {
    escapeValue: direction === 'rtl',
    escape: (value: string) => `\u2068${value}\u2069`,
  };
  const translate = (key: string, options: object): string =>
    i18n.t(key, { lng: language, defaultValue: '', interpolation, ...options });
  return {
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
  };
}

export type Translator = ReturnType<typeof translatorFor>;
