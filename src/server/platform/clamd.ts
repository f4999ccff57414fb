import { once } from 'node:events';
import { connect } from 'node:net';
import { pipeline } from 'node:stream/promises';
import type { Config } from './config.ts';
import type { Content } from './file-store/store.ts';

export type Verdict = { scan: 'clean' | 'unscanned' } | { scan: 'detected'; threat: string };

type Scanner = NonNullable<Config['clamd']>;

/** clamd says nothing while it scans, and by default gives up on a file after two minutes. */
const silenceMs = 5 * 60_000;
const pastLimit = /size limit exceeded|Heuristics\.Limits\.Exceeded/;

/** The INSTREAM command, with the length of its one chunk. */
function command(size: number): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(size);
  return Buffer.concat([Buffer.from('zINSTREAM\0'), length]);
}

/** The answer is empty if clamd hung up without one. */
async function ask({ address }: Scanner, message: Content, hangsUp: boolean): Promise<string> {
  const socket = connect(address);
  await once(socket, 'connect');
  socket.setTimeout(silenceMs, () => socket.destroy());
  let answer = '';
  socket.on('data', (bytes) => (answer += bytes.toString()));
  socket.on('error', () => {});
  const closed = new Promise((resolve) => socket.once('close', resolve));
  pipeline(message, socket, { end: hangsUp }).catch(() => socket.destroy());
  await closed;
  return answer.split('\0')[0] ?? '';
}

/** Only OK is clean. An answer that says nothing of the file is an error, so that it is tried again. */
export async function scanWithClamd(
  scanner: Scanner,
  content: Content,
  size: number,
): Promise<Verdict> {
  async function* message() {
    yield command(size);
    yield* content;
    yield Buffer.alloc(4);
  }
  const answer = await ask(scanner, message(), false);
  // Past its own limit clamd answers and hangs up, and the write that then fails often loses the answer.
  // Asked with the length alone, it says the same again.
  const reason = answer || (await ask(scanner, [command(size)], true));

  if (answer === 'stream: OK') return { scan: 'clean' };
  if (pastLimit.test(reason)) return { scan: 'unscanned' };
  const [, threat] = /^stream: (.+) FOUND$/.exec(answer) ?? [];
  if (threat) return { scan: 'detected', threat };
  throw new Error(`clamd answered “${answer}”.`);
}
