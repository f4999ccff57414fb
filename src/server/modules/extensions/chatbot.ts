import { text } from '#contract/common.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { flag, readSetting, textSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { isSecureAddress } from '#rules/extensions.ts';

export const isChatbotEnabled = flag('etisalat_chatbot', 'chatbot', false, 'chatbot');

export const chatbotAddress = textSetting(
  'chatbot_config',
  'chatbot',
  text(2000).refine((url) => url === '' || isSecureAddress(url), 'secureUrl'),
);

/** Null if the actor has no chatbot, and empty if it is on but has no address. */
export const chatbotUrlFor = async (ctx: Context) =>
  (await isFeatureOpen(ctx, 'chatbot')) ? readSetting(ctx, chatbotAddress) : null;
