import i18next from 'i18next';
import type { OutputOf } from '#contract/endpoint.ts';
import type { getBootstrap } from '#contract/installation.ts';
import { baseOf, nearestLanguage, sourceLanguage, type Language } from '#rules/languages.ts';
import type { Texts } from '#rules/texts.ts';
import { withProductName } from './i18n.ts';

type Session = OutputOf<typeof getBootstrap>;

const storageKey = 'selectedLanguage';

/** English in disguise, for trying pages out. Text that looks normal in one of these has bypassed translation. */
const pseudoLanguages: Record<string, ((text: string) => string) | undefined> = {
  /** Mirrored. */
  'ar-XB': (text) => `\u202E${text}\u202C`,
  /** Bracketed, and as long as the longer languages are. */
  'en-XA': (text) => text && `⟦${text}${' ···'.repeat(Math.ceil(text.length / 10))}⟧`,
};

let disguise: ((text: string) => string) | undefined;
export const disguised = (text: string) => disguise?.(text) ?? text;
i18next.use({ type: 'postProcessor', name: 'pseudo', process: disguised });

/** Someone who is signed in has their own or the organisation's. A visitor has what was last used here, or their browser's. */
function languageOf({ organisation, user }: Session): Language {
  if (!organisation) return sourceLanguage;
  const { languages: offered, language: usual } = organisation;
  if (user) return offered.find((tag) => tag === user.language) ?? usual;
  const chosen = offered.find((tag) => tag === localStorage.getItem(storageKey));
  const browsers = nearestLanguage(navigator.languages, offered) ?? usual;
  return chosen ?? (baseOf(browsers) === 'en' && baseOf(usual) === 'en' ? usual : browsers);
}

let loaded = '';

async function loadTexts(language: Language, { organisation }: Session) {
  const { version = '', isEnglishReworded = false } = organisation?.texts ?? {};
  const url = `/i/texts/${language}.json?v=${version}`;
  if (url === loaded) return false;

  let texts: { english: Texts; own: Texts } = { english: {}, own: {} };
  if (language !== sourceLanguage || isEnglishReworded) {
    const response = await fetch(url);
    if (!response.ok) return false;
    // oxlint-disable-next-line typescript/no-unsafe-assignment -- Our own server made it.
    texts = await response.json();
  }
  for (const [tag, own] of [
    [sourceLanguage, texts.english],
    [language, texts.own],
  ] as const) {
    i18next.removeResourceBundle(tag, 'translation');
    i18next.addResourceBundle(tag, 'translation', withProductName(own));
  }
  loaded = url;
  return true;
}

async function apply(session: Session): Promise<void> {
  const stored = localStorage.getItem(storageKey) ?? '';
  disguise = Object.hasOwn(pseudoLanguages, stored) ? pseudoLanguages[stored] : undefined;
  i18next.options.postProcess = disguise ? 'pseudo' : false;
  const language = disguise ? sourceLanguage : languageOf(session);
  if (session.user?.language && !session.user.impersonator && !disguise) rememberLanguage(language);
  if (!(await loadTexts(language, session).catch(() => false))) return;

  const tag = disguise ? stored : language;
  Object.assign(document.documentElement, { lang: tag, dir: i18next.dir(tag) });
  await i18next.changeLanguage(tag);
}

let latest = Promise.resolve();

/**
 * Puts the page into the language of a session. If its texts cannot be fetched, the page stays as it is until the next check.
 * Calls take turns, so that a language is fetched once and the last choice wins.
 */
export const followLanguage = (session: Session) =>
  (latest = latest.catch(() => {}).then(() => apply(session)));

/** For the pages that come before signing in. */
export const rememberLanguage = (language: string) => localStorage.setItem(storageKey, language);
