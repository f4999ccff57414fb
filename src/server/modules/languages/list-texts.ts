import { LRUCache } from 'lru-cache';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/languages.ts';
import { offeredLanguages, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { fold } from '#platform/text-search.ts';
import { baseOf, languages, type Language } from '#rules/languages.ts';
import { slotsOf } from '#rules/texts.ts';
import { englishTexts, shippedTexts } from './shipped.ts';
import { describeTexts } from './wording.ts';

/** Every text of a language, as it comes and as the organisation has it. */
export async function findWordings(ctx: Context, language: Language) {
  const shipped = await shippedTexts(language);
  const rows = await ctx.db
    .selectFrom('rewordings')
    .selectAll()
    .where('language', '=', language)
    .execute();
  const own = new Map(rows.map((row) => [row.key, row]));
  return slotsOf(await englishTexts(), language).map((slot) => ({
    ...slot,
    shipped: shipped[slot.key] ?? (baseOf(language) === 'en' ? slot.english : null),
    own: own.get(slot.key)?.text ?? null,
    version: own.get(slot.key)?.version ?? 0,
  }));
}

async function countTexts(ctx: Context) {
  const items = [];
  for (const language of languages) {
    const all = await findWordings(ctx, language);
    const present = all.filter(({ own, shipped }) => (own ?? shipped) !== null);
    const unchanged = present.filter(
      (text) => baseOf(language) !== 'en' && (text.own ?? text.shipped) === text.english,
    ).length;
    items.push({
      language,
      total: all.length,
      translated: present.length - unchanged,
      unchanged,
      reworded: all.filter(({ own }) => own !== null).length,
    });
  }
  return items;
}

/** By the version of the texts, since counting reads every language. */
const counts = new LRUCache<string, Awaited<ReturnType<typeof countTexts>>>({ max: 20 });

export async function listLanguages(ctx: Context) {
  const offered = await readSetting(ctx, offeredLanguages);
  const { version } = await describeTexts(ctx);
  const items = counts.get(version) ?? (await countTexts(ctx));
  // A text that was reworded meanwhile may be among those counted.
  if (version === (await describeTexts(ctx)).version) counts.set(version, items);
  return { items: items.map((item) => ({ ...item, isOffered: offered.includes(item.language) })) };
}

export async function listTexts(
  ctx: Context,
  { language, q, show, page, pageSize }: CheckedInput<typeof contract.listTexts>,
) {
  const sought = fold(q);
  const matching = (await findWordings(ctx, language))
    .filter(({ own }) => show !== 'reworded' || own !== null)
    .filter(({ own, shipped }) => show !== 'missing' || (own ?? shipped) === null)
    .filter(
      ({ key, english, shipped, own }) =>
        !sought || fold([key, english, shipped, own].join('\n')).includes(sought),
    );
  return { total: matching.length, items: matching.slice((page - 1) * pageSize, page * pageSize) };
}
