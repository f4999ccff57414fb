import { gzipSync } from 'fflate';
import type { Post } from './saver.ts';

/** A browser sends no more than 64 KiB for a page that has closed. */
const closingBytes = 64_000;
const smallBytes = 16_000;
const timeoutMs = 30_000;

export const post: Post = (url, save, isClosing) => {
  const text = new TextEncoder().encode(JSON.stringify(save));
  const body = text.length > smallBytes ? new Uint8Array(gzipSync(text)) : text;
  if (isClosing && body.length > closingBytes) return undefined;
  return fetch(url, {
    method: 'POST',
    body,
    credentials: 'omit',
    keepalive: isClosing || body.length <= smallBytes,
    // Time for a slow connection to carry a large one.
    signal: AbortSignal.timeout(timeoutMs + body.length / 10),
  });
};
