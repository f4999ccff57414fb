/** The languages that notifications and mail are written in, each under its own name. */
export const languageNames = {
  'en-GB': 'English (UK)',
  'en-US': 'English (US)',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ar: 'العربية',
} as const;
export type Language = keyof typeof languageNames;

export const languages = Object.keys(languageNames).filter(
  (tag): tag is Language => tag in languageNames,
);
