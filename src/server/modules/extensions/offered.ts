import type { CheckedInput } from '#contract/endpoint.ts';
import type { getExtensionMetadata as endpoint } from '#contract/extensions.ts';
import { can, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { isProxy } from '#rules/standing.ts';
import { chatbotUrlFor } from './chatbot.ts';
import { loadRegistry } from './registry.ts';

const offeredTo = async (ctx: Context) =>
  (await loadRegistry(ctx)).filter(
    ({ audience }) =>
      audience === 'everyone' || (audience === 'managers' && can(ctx, 'MANAGE_EXTENSIONS')),
  );

export async function getExtensionMetadata(ctx: Context, wanted: CheckedInput<typeof endpoint>) {
  const offered = await offeredTo(ctx);
  return found(
    offered.find(({ name, tenant }) => name === wanted.mfe_name && tenant === wanted.tms_name),
    'extensionNotAvailable',
  );
}

/** For the bootstrap, so that a page with no extension on it asks for nothing more. */
export async function extensionsFor(ctx: Context) {
  if (isProxy(ctx.actor.standing)) return { items: [], chatbotUrl: null };
  return {
    items: (await offeredTo(ctx)).map((one) => ({ ...one, hasWidget: one.widgetModule !== '' })),
    chatbotUrl: await chatbotUrlFor(ctx),
  };
}
