import { isChatbotEnabled, registerExtension } from '#modules/extensions/api.ts';
import { updateSettings } from '#modules/org/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { exampleExtension } from '#rules/extensions.ts';
import { daysAgo, type Sample } from './sample.ts';

/** The example remote. The chatbot is on, but would need an outside service, so it shows its warning. */
export async function fillExtensions(now: Context, { people }: Sample): Promise<void> {
  const { id } = found(people.find(({ persona }) => persona === 'admin'));
  const ctx = asPerson(daysAgo(now, 30), id);
  await registerExtension(ctx, { ...exampleExtension, audience: 'everyone' });
  await updateSettings(ctx, [{ key: isChatbotEnabled.key, value: true }]);
}
