import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Context } from '#platform/context.ts';
import type { StoredStream } from '../tables.ts';
import { askMediaServer, unexpected } from './media-server.ts';
import { recordingsFolder } from './own-server.ts';
import { grantToken, mediaPathOf } from './tokens.ts';

const spans = z.array(z.object({ start: z.string(), duration: z.number() }));

/** Longer than the second for which MediaMTX gathers media before it writes. */
const settleMs = 1500;
const mostLooks = 20;
const downloadWithinMs = 30 * 60_000;

function ask(ctx: Context, stream: StoredStream, route: string, query = {}, signal?: AbortSignal) {
  const address = `${route}?${new URLSearchParams({ path: mediaPathOf(stream), ...query })}`;
  const { token } = grantToken(ctx, stream, 'playback');
  return askMediaServer(ctx, 'playbackUrl', address, { token, ...(signal && { signal }) });
}

async function listSpans(ctx: Context, stream: StoredStream) {
  const response = await ask(ctx, stream, 'list');
  if (response.ok) return spans.parse(await response.json());
  // A path that never had any video has no folder, which MediaMTX reports as a bad request.
  const isEmpty = response.status === 404 || /no such file/.test(await response.clone().text());
  if (isEmpty) return [];
  throw await unexpected(ctx, response);
}

/** Fetches what was recorded into a folder, one file for each time that the host connected. Returns their paths in order. */
export async function downloadParts(ctx: Context, stream: StoredStream, folder: string) {
  // The recorder is still writing for a moment after the session has closed.
  let listed = await listSpans(ctx, stream);
  for (let look = 0; look < mostLooks; look++) {
    await pause(settleMs);
    const before = listed;
    listed = await listSpans(ctx, stream);
    if (isDeepStrictEqual(before, listed)) break;
  }

  const paths: string[] = [];
  for (const { start, duration } of listed.filter((span) => span.duration > 0)) {
    const query = { start, duration: String(duration) };
    const response = await ask(ctx, stream, 'get', query, AbortSignal.timeout(downloadWithinMs));
    if (!response.ok || !response.body) throw await unexpected(ctx, response);
    const path = join(folder, `${paths.length}.mp4`);
    await pipeline(response.body, createWriteStream(path));
    paths.push(path);
  }
  return paths;
}

/** Frees the disk of our own media server. The operator's keeps recordings for as long as it is set to. */
export const forgetParts = ({ services }: Context, stream: StoredStream) =>
  rm(join(recordingsFolder(services.config), mediaPathOf(stream)), {
    recursive: true,
    force: true,
  });
