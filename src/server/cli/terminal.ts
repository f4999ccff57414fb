import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { errorCode } from '#platform/problem.ts';

/** A command's result goes to standard output, and all else to standard error. */
export const print = (line: string) => void process.stdout.write(`${line}\n`);
export const tell = (line: string) => void process.stderr.write(`${line}\n`);

/** For a result that comes in pieces. */
export async function printAll(pieces: AsyncIterable<string | Uint8Array>): Promise<void> {
  await pipeline(pieces, process.stdout, { end: false }).catch((error: unknown) => {
    // The reader, such as `head`, has all that it wants.
    if (errorCode(error) !== 'EPIPE') throw error;
  });
}

export const count = (value: number) => value.toLocaleString('en');

/** Shows a percentage in place on a terminal, and nothing in a log. */
export function progressLine(label: string) {
  function show(text: string) {
    if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${text}`);
  }
  return { update: (percent: number) => show(`${label} ${percent}%`), clear: () => show('') };
}

export async function askSecret(question: string): Promise<string> {
  process.stderr.write(question);
  const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: silence, terminal: true });
  try {
    return await reader.question('');
  } finally {
    reader.close();
    tell('');
  }
}
