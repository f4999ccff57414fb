import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import type { Translator } from '#platform/translate.ts';
import type { MessageParams } from '#rules/messages.ts';

export const registeredKinds = (ctx: Context) =>
  ctx.services.modules.flatMap((module) => module.notifications ?? []);

export const findKind = (ctx: Context, key: string) =>
  registeredKinds(ctx).find((kind) => kind.key === key);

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
