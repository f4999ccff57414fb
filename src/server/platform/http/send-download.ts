import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Download } from '#contract/endpoint.ts';
import type { ByteRange } from '../file-store/store.ts';
import { Problem } from '../problem.ts';

/** The one range that was asked for. Several, or any other form, may be answered with the whole file (RFC 9110, 14.2). */
function rangeOf(header: string, size: number): ByteRange | 'outside' | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header.trim()) ?? [];
  if (!first && !last) return undefined;
  if (first && last && Number(last) < Number(first)) return undefined;
  const start = first ? Number(first) : Math.max(0, size - Number(last));
  const end = first && last ? Math.min(Number(last), size - 1) : size - 1;
  return start > end ? 'outside' : { start, end };
}

/** With a plain name for old clients, and the true one as RFC 8187 writes it. */
function disposition({ fileName, isInline }: Download): string {
  const plain = fileName.replaceAll(/[^\w .()-]/g, '_');
  const encoded = encodeURIComponent(fileName.toWellFormed()).replaceAll(
    /['()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
  return `${isInline ? 'inline' : 'attachment'}; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

export interface Bytes extends Omit<Download, 'fileName' | 'isInline'> {
  /** `open` takes no range. */
  isAlwaysWhole?: boolean;
}

/** Answers with stored bytes, or with the range or the 304 that the request asks for. */
export async function sendBytes(
  { headers, method }: FastifyRequest,
  reply: FastifyReply,
  bytes: Bytes,
  ownHeaders: Record<string, string>,
): Promise<FastifyReply> {
  const { size } = bytes;
  const etag = `"${bytes.version}"`;
  const caching = { etag, 'cache-control': bytes.cacheControl };
  const held = headers['if-none-match']?.split(',').map((tag) => tag.trim().replace(/^W\//, ''));
  if (held?.includes(etag) || held?.includes('*')) return reply.code(304).headers(caching).send();

  const takesRange = !bytes.isAlwaysWhole && (headers['if-range'] ?? etag) === etag;
  const range = headers.range && takesRange ? rangeOf(headers.range, size) : undefined;
  if (range === 'outside') {
    reply.header('content-range', `bytes */${size}`);
    throw new Problem('rangeOutsideFile');
  }

  const content = method === 'HEAD' ? undefined : await bytes.open(range);
  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  return reply
    .headers({
      ...caching,
      ...ownHeaders,
      'accept-ranges': bytes.isAlwaysWhole ? 'none' : 'bytes',
      'content-type': bytes.contentType,
      'content-length': range ? range.end - range.start + 1 : size,
    })
    .send(content);
}

export const sendDownload = (request: FastifyRequest, reply: FastifyReply, download: Download) =>
  sendBytes(request, reply, download, {
    'content-disposition': disposition(download),
    // A sandbox would keep a browser from showing a PDF or a video in a tab of its own.
    'content-security-policy': download.isInline
      ? "script-src 'none'; frame-ancestors 'none'"
      : "sandbox; default-src 'none'",
  });
