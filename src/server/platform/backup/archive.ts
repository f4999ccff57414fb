import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { z } from 'zod';
import { errorCode, errorMessage } from '../problem.ts';
import { entry, format, type Entry, type Part } from './entries.ts';

// A signature, then parts: two lengths, an entry in JSON, a body, and a SHA-256 of those and of the checksum before.
// Tar must be told a size before the bytes, and neither it nor zip can show that nothing is missing from the middle.
const signature = Buffer.from('Trellis backup\n');
const [lengthsBytes, checksumBytes] = [8, 32];
const largestPart = 1024 ** 3;

function checksumOf(...pieces: Buffer[]): Buffer {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece);
  return hash.digest();
}

export type AddPart = (entry: Entry, body?: Buffer) => Promise<void>;

export async function startArchive(write: (bytes: Buffer) => Promise<unknown>): Promise<AddPart> {
  await write(signature);
  let checksum: Buffer = signature;
  return async (added, body = Buffer.alloc(0)) => {
    const head = Buffer.from(JSON.stringify(added));
    const lengths = Buffer.alloc(lengthsBytes);
    lengths.writeUInt32BE(head.length);
    lengths.writeUInt32BE(body.length, 4);
    checksum = checksumOf(checksum, lengths, head, body);
    await write(Buffer.concat([lengths, head, body, checksum]));
  };
}

/** Yields the parts in order, each once it has been checked, and throws unless the file ends where it should. */
export async function* readArchive(path: string, name = path): AsyncGenerator<Part, void> {
  await using file = await open(path).catch((cause: unknown) => {
    const isMissing = errorCode(cause) === 'ENOENT';
    throw new Error(
      isMissing ? `There is no file at ${name}.` : `${name} cannot be read: ${errorMessage(cause)}`,
    );
  });
  const stats = await file.stat();
  let position = 0;
  const faulty = (fault: string) => new Error(`${name} ${fault}. Use another copy of the backup.`);

  async function take(length: number): Promise<Buffer> {
    if (position + length > stats.size)
      throw faulty(`is cut off or damaged: it ends too soon, after ${stats.size} bytes`);
    const bytes = Buffer.alloc(length);
    await file.read(bytes, 0, length, position);
    position += length;
    return bytes;
  }

  const mayBeOne = stats.isFile() && stats.size >= signature.length;
  if (!mayBeOne || !signature.equals(await take(signature.length)))
    throw new Error(
      `${name} is not a Trellis backup. Give the file as trellis backup wrote it, neither compressed nor encrypted.`,
    );

  for (let before: Buffer = signature; ;) {
    const damage = `is damaged: the part at byte ${position} does not match its checksum`;
    const lengths = await take(lengthsBytes);
    const [headBytes, bodyBytes] = [lengths.readUInt32BE(), lengths.readUInt32BE(4)];
    if (headBytes + bodyBytes > largestPart) throw faulty(damage);
    const [head, body] = [await take(headBytes), await take(bodyBytes)];
    const checksum = await take(checksumBytes);
    if (!checksum.equals(checksumOf(before, lengths, head, body))) throw faulty(damage);
    before = checksum;

    const part = { entry: parseEntry(head, name), body };
    const isEnd = part.entry.kind === 'end';
    if (isEnd && position < stats.size) throw faulty('is damaged: something follows its end');
    yield part;
    if (isEnd) return;
  }
}

const anyManifest = z.object({ format: z.int(), release: z.string() });

export const tooNew = (name: string, release: string, reason: string) =>
  new Error(
    `${name} was made by a newer release of Trellis (${release}, ${reason}). Upgrade Trellis to restore it.`,
  );

function parseEntry(head: Buffer, name: string): Entry {
  const value: unknown = JSON.parse(head.toString());
  const { data: stated } = anyManifest.safeParse(value);
  if (stated && stated.format > format)
    throw tooNew(name, stated.release, `format ${stated.format}`);
  const { data } = entry.safeParse(value);
  if (!data) throw new Error(`${name} holds an entry that Trellis does not write.`);
  return data;
}

/** Reads the whole file, and returns what it says of itself. */
export async function checkArchive(path: string, name = path) {
  let first: Entry | undefined;
  let last: Entry | undefined;
  for await (const part of readArchive(path, name)) {
    first ??= part.entry;
    last = part.entry;
  }
  if (first?.kind !== 'manifest' || last?.kind !== 'end')
    throw new Error(`${name} does not say what it holds.`);
  return { manifest: first, summary: last };
}
