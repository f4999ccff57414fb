import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/languages.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { inBatches } from '#platform/batches.ts';
import { transaction, type Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import type { Language } from '#rules/languages.ts';
import { faultIn } from '#rules/texts.ts';
import { findWordings } from './list-texts.ts';
import { rewordingsCache } from './wording.ts';

/** Begins a change: nobody else changes a text until the transaction ends. */
export async function lockWordings(ctx: Context, language: Language) {
  await lock(ctx.db, 'rewordings');
  return new Map((await findWordings(ctx, language)).map((text) => [text.key, text]));
}

export async function storeRewordings(
  ctx: Context,
  language: Language,
  changes: { key: string; text: string | null }[],
) {
  for (const batch of inBatches(changes, 1000))
    await ctx.db
      .insertInto('rewordings')
      .values(batch.map((change) => ({ ...change, language })))
      .onConflict((conflict) =>
        conflict.columns(['language', 'key']).doUpdateSet((eb) => ({
          text: eb.ref('excluded.text'),
          version: eb('rewordings.version', '+', 1),
        })),
      )
      .execute();
  await rewordingsCache.forget(ctx, ctx.org.schema);
}

export const rewordText = (
  outer: Context,
  { language, key, text, version }: CheckedInput<typeof contract.rewordText>,
) =>
  transaction(outer, async (ctx) => {
    const present = found((await lockWordings(ctx, language)).get(key));
    if (present.version !== version) throw new Problem('editConflict');
    const fault = text === null ? undefined : faultIn(present, text);
    if (fault) throw invalidField('text', fault.code, fault.params);

    await storeRewordings(ctx, language, [{ key, text: text === present.shipped ? null : text }]);
    const [before, after] = [present.own ?? present.shipped, text ?? present.shipped];
    await recordAudit(ctx, 'text.reworded', { details: { language, textKey: key, before, after } });
  });
