import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Busboy } from '@fastify/busboy';
import type { FastifyRequest } from 'fastify';
import { limits } from '#rules/limits.ts';
import { errorMessage, Problem } from '../problem.ts';

/** The body of a request to an upload endpoint. */
export interface Upload {
  content: AsyncIterable<Uint8Array>;
  declaredSize: number | undefined;
  declaredType?: string;
}

export function uploadOf({ headers, raw }: FastifyRequest): Upload {
  const length = headers['content-length'];
  return {
    content: { [Symbol.asyncIterator]: () => chunksOf(raw) },
    declaredSize: length === undefined ? undefined : Number(length),
    declaredType: headers['content-type'],
  };
}

async function* chunksOf(request: IncomingMessage): AsyncGenerator<Uint8Array> {
  // A laptop that is shut sends nothing more, and does not hang up either.
  const watch = () => setTimeout(() => request.destroy(), limits.uploadSilenceSeconds * 1000);
  let silence = watch();
  try {
    // Refusing an upload part-way must leave the connection open, or the caller never hears why.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      clearTimeout(silence);
      yield chunk;
      silence = watch();
    }
  } catch {
    throw new Problem('uploadInterrupted');
  } finally {
    clearTimeout(silence);
    // A browser reads the answer only when it has sent the rest.
    request.resume();
  }
}

/** Lends the file in an upload: the one file of a multipart form, or else the body itself. */
export async function withSentFile<T>(
  upload: Upload,
  use: (file: Upload & { name?: string }) => Promise<T>,
): Promise<T> {
  const type = upload.declaredType ?? '';
  if (!/^multipart\/form-data/i.test(type)) return use(upload);

  const first = Promise.withResolvers<{ name: string; stream: Readable }>();
  const source = Readable.from(upload.content, { objectMode: false });
  let hasSecondFile = false;
  const parse = async () => {
    const form = new Busboy({ headers: { 'content-type': type }, limits: { files: 1, fields: 0 } });
    form.on('file', (_field, stream, name) =>
      first.resolve({ name, stream: stream.on('error', () => {}) }),
    );
    form.on('filesLimit', () => (hasSecondFile = true));
    await pipeline(source, form);
  };
  const failure = parse().then(
    () => (hasSecondFile ? new Problem('oneFileAtATime') : undefined),
    (error: unknown) =>
      error instanceof Problem ? error : new Problem('badRequest', { cause: errorMessage(error) }),
  );

  const file = await Promise.race([first.promise, failure]);
  if (file instanceof Problem) throw file;
  if (!file) throw new Problem('badRequest', { cause: 'the form holds no file.' });
  // The parser tells the file nothing when the form breaks off.
  void failure.then((problem) => problem && file.stream.destroy(problem));

  async function* content(stream: Readable): AsyncGenerator<Uint8Array> {
    try {
      yield* stream;
    } catch {
      throw (await failure) ?? new Problem('uploadInterrupted');
    }
    const problem = await failure;
    if (problem) throw problem;
  }
  try {
    return await use({ name: file.name, content: content(file.stream), declaredSize: undefined });
  } finally {
    source.destroy();
  }
}
