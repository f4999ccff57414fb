import { sql } from 'kysely';
import { isFeatureEnabled } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import type { Translator } from '#platform/translate.ts';
import type { MessageParams } from '#rules/messages.ts';

export const registeredKinds = (ctx: Context) =>
  ctx.services.modules.flatMap((module) => module.notifications ?? []);

export const findKind = (ctx: Context, key: string) =>
  registeredKinds(ctx).find((kind) => kind.key === key);

/** The keys of the kinds whose feature is switched off. They are neither shown nor sent. */
export async function hiddenKinds(ctx: Context): Promise<string[]> {
  const hidden = [];
  for (const { key, feature = 'core' } of registeredKinds(ctx))
    if (!(await isFeatureEnabled(ctx, feature))) hidden.push(key);
  return hidden;
}

/** Which rows of `notifications` belong in an inbox. */
export async function isShown(ctx: Context) {
  const hidden = await hiddenKinds(ctx);
  return hidden.length === 0
    ? sql<boolean>`is_in_inbox`
    : sql<boolean>`is_in_inbox and (select kind from notices where id = notice_id) <> all(${hidden}::text[])`;
}

export const testMail: NotificationKind = {
  key: 'test',
  mail: 'immediate',
  isMandatory: true,
  isMailOnly: true,
};

/** A notice in a reader's words. */
export function wordsFor(
  { text }: Translator,
  { kind, params }: { kind: string; params: MessageParams },
) {
  return {
    message: text(`kinds.${kind}.message`, params),
    detail: text(`kinds.${kind}.detail`, params),
    quote: String(params.quote ?? ''),
  };
}
