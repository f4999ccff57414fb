import { createHmac, randomBytes } from 'node:crypto';
import type { SentEvent } from '#contract/webhooks.ts';
import type { Context } from '#platform/context.ts';
import { postJson, type Protocol } from './protocol.ts';
import {
  findCards,
  findCompletions,
  findCorrections,
  findDuties,
  findPeople,
  findPlacements,
  findStarts,
} from './subjects.ts';
import type { StoredDelivery } from './tables.ts';

const secretPrefix = 'whsec_';

export const newSecret = () => secretPrefix + randomBytes(32).toString('base64');

const itemsOf: Record<SentEvent, (ctx: Context, ids: number[]) => Promise<object[]>> = {
  'learning.started': findStarts,
  'learning.completed': findCompletions,
  'learning.imported': findCompletions,
  'learning.corrected': findCorrections,
  'person.changed': findPeople,
  'person.left': findPeople,
  'card.changed': findCards,
  'assignment.received': findDuties,
  'application.confirmed': findPlacements,
  'application.completed': findPlacements,
  ping: async () => [],
};

const messageOf = async (ctx: Context, { event, createdAt, subjectIds }: StoredDelivery) => ({
  type: event,
  timestamp: createdAt,
  data: { items: await itemsOf[event](ctx, subjectIds.map(Number)) },
});

function sign(secret: string, content: string): string {
  const key = Buffer.from(secret.slice(secretPrefix.length), 'base64');
  return `v1,${createHmac('sha256', key).update(content).digest('base64')}`;
}

export const standardWebhooks: Protocol = {
  bodyOf: (ctx, _destination, delivery) => messageOf(ctx, delivery),

  async send(ctx, { url, sealedSecret, sealedFormerSecret, formerSecretUntil }, delivery) {
    const body = JSON.stringify(await messageOf(ctx, delivery));
    const now = ctx.clock.now();
    const timestamp = String(Math.floor(now.getTime() / 1000));
    const former =
      sealedFormerSecret && formerSecretUntil && formerSecretUntil > now
        ? [sealedFormerSecret]
        : [];
    const signatures = [sealedSecret, ...former].map((sealed) =>
      sign(ctx.services.secrets.open(sealed), `${delivery.messageId}.${timestamp}.${body}`),
    );
    const headers = {
      'webhook-id': delivery.messageId,
      'webhook-timestamp': timestamp,
      'webhook-signature': signatures.join(' '),
    };
    return postJson(ctx, url, headers, body);
  },
};
