/** The languages of the interface, each under its own name. */
export const languageNames = {
  'en-GB': 'English (UK)',
  'en-US': 'English (US)',
  id: 'Bahasa Indonesia',
  ms: 'Bahasa Melayu',
  cs: 'Čeština',
  da: 'Dansk',
  de: 'Deutsch',
  et: 'Eesti',
  es: 'Español',
  fr: 'Français',
  hr: 'Hrvatski',
  it: 'Italiano',
  lv: 'Latviešu',
  lt: 'Lietuvių',
  hu: 'Magyar',
  nl: 'Nederlands',
  nb: 'Norsk bokmål',
  pl: 'Polski',
  'pt-BR': 'Português (Brasil)',
  'pt-PT': 'Português (Portugal)',
  ro: 'Română',
  sk: 'Slovenčina',
  sl: 'Slovenščina',
  fi: 'Suomi',
  sv: 'Svenska',
  vi: 'Tiếng Việt',
  tr: 'Türkçe',
  el: 'Ελληνικά',
  bg: 'Български',
  ru: 'Русский',
  sr: 'Српски',
  uk: 'Українська',
  he: 'עברית',
  ar: 'العربية',
  hi: 'हिन्दी',
  th: 'ไทย',
  ko: '한국어',
  ja: '日本語',
  'zh-CN': '简体中文',
  'zh-TW': '繁體中文',
} as const;
export type Language = keyof typeof languageNames;

export const languages = Object.keys(languageNames).filter(
  (tag): tag is Language => tag in languageNames,
);

/** The language that the texts are written in, and that stands in for any missing translation. */
export const sourceLanguage = 'en-GB' satisfies Language;

export const baseOf = (tag: string) => tag.split('-')[0] ?? '';

/** Tags are compared by what they most likely mean, so that zh-HK finds Traditional Chinese and not Simplified. */
function likely(tag: string) {
  try {
    return new Intl.Locale(tag.replace(/^no\b/i, 'nb')).maximize();
  } catch {
    return undefined;
  }
}

/** The offered language that is nearest to the first of these tags that has one. */
export function nearestLanguage(tags: readonly string[], offered: readonly Language[] = languages) {
  for (const tag of tags) {
    const wanted = likely(tag);
    const alike = offered.filter((language) => {
      const { language: base, script } = likely(language) ?? {};
      return base === wanted?.language && script === wanted?.script;
    });
    const nearest = alike.find((one) => one.toLowerCase() === tag.toLowerCase()) ?? alike[0];
    if (nearest) return nearest;
  }
  return undefined;
}
