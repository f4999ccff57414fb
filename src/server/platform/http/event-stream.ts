import { PassThrough } from 'node:stream';
import type { FastifyInstance, FastifyReply } from 'fastify';

/** Sends a value now and whenever it changes. Returns the function that stops it. */
export type Watch = (send: (value: unknown) => void) => () => void;

const heartbeatMs = 25_000;
/** The browser then connects again, and so has its session checked again. */
const longestMs = 5 * 60_000;

/** Server-sent events. Open streams are ended at shutdown, which would otherwise wait for them. */
export function eventStreams(server: FastifyInstance) {
  const open = new Set<() => void>();
  server.addHook('preClose', async () => {
    for (const end of open) end();
  });

  return (reply: FastifyReply, watch: Watch) => {
    const stream = new PassThrough();
    const stop = watch((value) => stream.write(`data: ${JSON.stringify(value)}\n\n`));
    const heartbeat = setInterval(() => stream.write(':\n\n'), heartbeatMs);
    const limit = setTimeout(end, longestMs);

    function end() {
      if (!open.delete(end)) return;
      stop();
      clearInterval(heartbeat);
      clearTimeout(limit);
      stream.end();
    }
    open.add(end);
    stream.once('close', end);

    // The second header keeps nginx from holding events back.
    reply.type('text/event-stream').header('x-accel-buffering', 'no').header('connection', 'close');
    return stream;
  };
}
