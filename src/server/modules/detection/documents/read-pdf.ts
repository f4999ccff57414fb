import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import { oneAtATime } from '#platform/one-at-a-time.ts';
import { errorCode, Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';

const mostSeconds = 20;
const mostMegabytes = 256;
const mostWaiting = 10;

// The built server has the worker as an entry of its own, one folder above its chunks.
const workerFile = new URL(
  import.meta.url.endsWith('.ts') ? './pdf-worker.ts' : '../pdf-worker.js',
  import.meta.url,
);

const answer = z.union([
  z.object({ text: z.string() }),
  z.object({
    code: z.enum(['documentHasPassword', 'documentTooManyPages', 'fileDamaged']),
    cause: z.string(),
  }),
]);
export type PdfAnswer = z.output<typeof answer>;

/** A small PDF can unpack to gigabytes or take minutes, so it is read in a thread that can be stopped. */
async function readInWorker(bytes: Buffer): Promise<string> {
  const worker = new Worker(workerFile, {
    workerData: bytes,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: mostMegabytes },
  });
  const tooMuch = new AbortController();
  // `resourceLimits` does not count buffers, which is where unpacked streams go.
  const watch = setInterval(() => {
    worker.getHeapStatistics().then(
      (heap) => heap.external_memory > mostMegabytes * 2 ** 20 && tooMuch.abort(),
      () => {},
    );
  }, 50);

  try {
    const signal = AbortSignal.any([tooMuch.signal, AbortSignal.timeout(mostSeconds * 1000)]);
    const messages: unknown[] = await once(worker, 'message', { signal }).catch(
      (error: unknown) => {
        const isExhausted = signal.aborted || errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY';
        throw isExhausted ? new Problem('documentTooComplex') : error;
      },
    );
    const result = answer.parse(messages[0]);
    if ('text' in result) return result.text;
    throw new Problem(result.code, { cause: result.cause, limit: limits.cvPages });
  } finally {
    clearInterval(watch);
    await worker.on('error', () => {}).terminate();
  }
}

const queued = oneAtATime();
let waiting = 0;

/** A process reads one PDF at a time. */
export async function readPdf(bytes: Buffer): Promise<string> {
  if (waiting >= mostWaiting) throw new Problem('documentReaderBusy');
  waiting += 1;
  return queued(() => readInWorker(bytes)).finally(() => (waiting -= 1));
}
