import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { listDeliveries } from '#contract/webhooks.ts';
import { deliverJob } from '#modules/integrations/outbox/deliver.ts';
import { runWith } from './settings.ts';
import { startWebServer } from './web-server.ts';

/** A server on loopback that the organisation may call. It keeps what it gets, and `answer` gives the status. */
export async function startReceiver({ app }) {
  await runWith(app, { OUTGOING_ALLOWED_RANGES: '127.0.0.1' });
  const receiver = { url: '', requests: [], answer: (_request) => 200 };
  const server = await startWebServer(async (incoming, response) => {
    const body = await text(incoming);
    const request = { path: incoming.url, headers: incoming.headers, body, json: JSON.parse(body) };
    receiver.requests.push(request);
    response.writeHead(receiver.answer(request), { location: '/elsewhere' }).end();
  });
  onTestFinished(server.stop);
  receiver.url = server.url;
  return receiver;
}

/** Sends what is due, waits until the log holds this many attempts in all, and returns it, oldest first. */
export async function logAfter({ ctx, admin }, { id }, attempts) {
  const read = async () => (await admin.call(listDeliveries, { id })).items.toReversed();
  await deliverJob.run(ctx, undefined);
  await vi.waitUntil(
    async () => (await read()).flatMap((delivery) => delivery.attempts).length >= attempts,
    { timeout: 60_000 },
  );
  return read();
}
