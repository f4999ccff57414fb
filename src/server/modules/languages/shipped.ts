import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { packageRoot } from '#platform/package-root.ts';
import { serverEnglish } from '#platform/translate.ts';
import { sourceLanguage, type Language } from '#rules/languages.ts';
import { flatten, serverPrefix, type Texts } from '#rules/texts.ts';

const translationsFolder = join(packageRoot, 'translations');

async function loadEnglish(): Promise<Texts> {
  const { english } = await import('#web/locales/en/index.ts');
  return { ...flatten(english), ...flatten(serverEnglish, serverPrefix) };
}

let allEnglish: Promise<Texts> | undefined;

/** Every text of pages and mail. Only administration needs them all, so they are not loaded before. */
export const englishTexts = () => (allEnglish ??= loadEnglish());

/** An administrator works in one language at a time, and all of them together would take tens of megabytes. */
const recent = new LRUCache<Language, Texts>({ max: 3 });

async function readTranslation(language: Language): Promise<Texts> {
  const json = await readFile(join(translationsFolder, `${language}.json`), 'utf8');
  return z.record(z.string(), z.string()).parse(JSON.parse(json));
}

/** The translation that Trellis comes with. */
export async function shippedTexts(language: Language): Promise<Readonly<Texts>> {
  if (language === sourceLanguage) return {};
  const texts = recent.get(language) ?? (await readTranslation(language));
  recent.set(language, texts);
  return texts;
}

async function hashFiles(): Promise<string> {
  const hash = createHash('sha256');
  for (const name of (await readdir(translationsFolder)).toSorted())
    hash.update(await readFile(join(translationsFolder, name)));
  return hash.digest('hex');
}

let stamp: Promise<string> | undefined;

/** Differs between releases whose translations differ. */
export const shippedStamp = () => (stamp ??= hashFiles());
