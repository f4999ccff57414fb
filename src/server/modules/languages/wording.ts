import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Context } from '#platform/context.ts';
import { defineCache } from '#platform/db/cache.ts';
import type { ProtocolRoute } from '#platform/http/protocol-route.ts';
import { found } from '#platform/problem.ts';
import { translatorsOf, type Reader } from '#platform/translate.ts';
import { baseOf, languages, sourceLanguage, type Language } from '#rules/languages.ts';
import { serverPrefix, withRareForms, type Texts } from '#rules/texts.ts';
import { shippedStamp, shippedTexts } from './shipped.ts';

interface Rewordings {
  /** A hash of all the texts, so organisations that have the same ones share what is made from them. */
  version: string;
  byLanguage: Map<Language, Texts>;
}

export const rewordingsCache = defineCache<Rewordings>('rewordings');

const findRewordings = (ctx: Context) =>
  rewordingsCache.get(ctx, ctx.org.schema, async () => {
    const rows = await ctx.db
      .selectFrom('rewordings')
      .select(['language', 'key', 'text'])
      .where('text', 'is not', null)
      .$narrowType<{ text: string }>()
      .orderBy('language')
      .orderBy('key')
      .execute();
    const byLanguage = new Map<Language, Texts>();
    for (const [language, own] of Map.groupBy(rows, (row) => row.language))
      byLanguage.set(language, Object.fromEntries(own.map(({ key, text }) => [key, text])));
    const version = hash('sha256', (await shippedStamp()) + JSON.stringify(rows)).slice(0, 16);
    return { version, byLanguage };
  });

/** What a language is written with: its own texts, and the reworded English that stands in for those it lacks. */
async function textsOf({ byLanguage }: Rewordings, language: Language, isForServer: boolean) {
  const english = byLanguage.get(sourceLanguage) ?? {};
  const shipped = Object.entries(await shippedTexts(language)).filter(
    // A mere spelling must not undo a rewording.
    ([key]) => baseOf(language) !== 'en' || !(key in english),
  );
  const own = { ...Object.fromEntries(shipped), ...byLanguage.get(language) };
  const part = (texts: Texts) =>
    Object.fromEntries(
      Object.entries(texts)
        .filter(([key]) => key.startsWith(serverPrefix) === isForServer)
        .map(([key, text]) => [key.slice(isForServer ? serverPrefix.length : 0), text]),
    );
  return { english: part(english), own: withRareForms(part(own), language) };
}

/** Keeps what is made from a language's texts, for the few languages that are in use. */
function kept<Made extends object>(make: (all: Rewordings, language: Language) => Promise<Made>) {
  const made = new LRUCache<string, Made, Parameters<typeof make>>({
    max: 50,
    fetchMethod: (_key, _stale, { context }) => make(...context),
    ignoreFetchAbort: true,
  });
  return (all: Rewordings, language: Language) =>
    made.forceFetch(`${all.version} ${language}`, { context: [all, language] });
}

const translators = kept(async (all, language) =>
  translatorsOf(language, await textsOf(all, language, true)),
);

/** The texts of notifications, mail and PDFs for one reader. */
export async function translatorFor(ctx: Context, { language, timeZone }: Reader) {
  const known = languages.find((tag) => tag === language) ?? sourceLanguage;
  return (await translators(await findRewordings(ctx), known))(timeZone);
}

const files = kept(async (all, language) => {
  const plain = Buffer.from(JSON.stringify(await textsOf(all, language, false)));
  return { plain, zipped: await promisify(gzip)(plain) };
});

/** Tells the browser which file to fetch, and whether English needs one at all. */
export async function describeTexts(ctx: Context) {
  const { version, byLanguage } = await findRewordings(ctx);
  return { version, isEnglishReworded: byLanguage.has(sourceLanguage) };
}

/** The sign-in and access-denied pages need their words too, so anyone may fetch them. */
export const textsRoute: ProtocolRoute = {
  method: 'GET',
  path: '/i/texts/:file',
  isForAnyAddress: true,
  async handle(ctx, { params, query, headers }) {
    const all = await findRewordings(ctx);
    const language = found(languages.find((tag) => `${tag}.json` === params.file));
    const { plain, zipped } = await files(all, language);
    const takesGzip = /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    return {
      type: 'application/json; charset=utf-8',
      body: takesGzip ? zipped : plain,
      headers: {
        vary: 'accept-encoding',
        ...(takesGzip && { 'content-encoding': 'gzip' }),
        'cache-control':
          query.get('v') === all.version ? 'max-age=31536000, immutable' : 'no-cache',
      },
    };
  },
};
