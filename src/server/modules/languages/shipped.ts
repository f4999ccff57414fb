import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { packageRoot } from '#platform/package-root.ts';
import { serverEnglish } from '#platform/translate.ts';
import { sourceLanguage, type Language } from '#rules/languages.ts';
import { flatten, serverPrefix, type Texts } from '#rules/texts.ts';

const translationsFolder = join(packageRoot, 'translations');

/** Every text of pages and mail. Only administration needs them all, so they are not loaded before. */
export async function englishTexts(): Promise<Texts> {
  const { english } = await import('#web/locales/en/index.ts');
  return { ...flatten(english), ...flatten(serverEnglish, serverPrefix) };
}

/** The translation that Trellis comes with. */
export async function shippedTexts(language: Language): Promise<Texts> {
  if (language === sourceLanguage) return {};
  const json = await readFile(join(translationsFolder, `${language}.json`), 'utf8');
  return z.record(z.string(), z.string()).parse(JSON.parse(json));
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
