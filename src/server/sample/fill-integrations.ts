import { createWebhook, savePeopleFeed, setDestinationState } from '#modules/integrations/api.ts';
import { asPerson, transaction, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import type { Sample } from './sample.ts';

/** Nothing here is ever sent or fetched: the webhook is paused, and the feed has no days. */
export function fillIntegrations(outer: Context, { people }: Sample): Promise<void> {
  const admin = found(people.find(({ persona }) => persona === 'admin'));
  return transaction(asPerson(outer, admin.id), async (ctx) => {
    const { id } = await createWebhook(ctx, {
      name: 'HR system',
      url: 'https://hr.example.com/hooks/trellis',
      events: ['learning.completed', 'learning.corrected', 'person.left'],
    });
    await setDestinationState(ctx, { id, state: 'paused' });
    await savePeopleFeed(ctx, {
      source: 'address',
      location: 'https://hr.example.com/exports/people.csv',
      username: '',
      secret: null,
      weekdays: [],
      time: '03:00',
      mapping: [{ column: 'Contract', use: 'custom' }],
      dateOrder: null,
      absentHaveLeft: true,
      version: 0,
    });
  });
}
