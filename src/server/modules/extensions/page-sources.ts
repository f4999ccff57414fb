import { readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { PageSources } from '#platform/http/page-policy.ts';
import { chatbotAddress, isChatbotEnabled } from './chatbot.ts';
import { loadRegistry } from './registry.ts';

const originOf = (address: string) => URL.parse(address)?.origin ?? [];

/** A remote may load from where its manifest is, and from nowhere else. The chatbot may only be framed. */
export async function pageSources(ctx: Context): Promise<PageSources> {
  const remotes = (await loadRegistry(ctx))
    .filter(({ audience }) => audience !== 'nobody')
    .flatMap(({ manifestUrl }) => originOf(manifestUrl));
  const chatbots = (await readSetting(ctx, isChatbotEnabled))
    ? [await readSetting(ctx, chatbotAddress)]
    : [];
  return {
    'script-src': remotes,
    'connect-src': remotes,
    'style-src': remotes,
    'font-src': remotes,
    'img-src': remotes,
    'frame-src': chatbots.flatMap(originOf),
  };
}
