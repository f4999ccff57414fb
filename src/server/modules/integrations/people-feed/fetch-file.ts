import { constants } from 'node:fs';
import { lstat, open, readdir, realpath } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { Readable } from 'node:stream';
import { removeFile, storeImportFile, type StoredFile } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { streamOutside } from '#platform/outgoing/fetch.ts';
import { Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { basicAuthorization, refuseInSample } from '../outbox/protocol.ts';
import type { StoredFeed } from './tables.ts';

const downloadMs = 10 * 60_000;
/** Hidden files, Excel's lock files and names such as `people.csv.part` are passed over. */
const tableName = /^[^.~].*\.(csv|tsv|txt|xlsx)$/i;

export function downloadFile(ctx: Context, feed: StoredFeed): Promise<StoredFile> {
  refuseInSample(ctx);
  const secret = feed.sealedSecret ? ctx.services.secrets.open(feed.sealedSecret) : '';
  const authorization = feed.username
    ? basicAuthorization(feed.username, secret)
    : secret && `Bearer ${secret}`;
  const request = {
    headers: authorization ? { authorization } : undefined,
    maxBytes: limits.importFileBytes,
    timeoutMs: downloadMs,
  };
  return streamOutside(ctx.services.config, feed.location, request, ({ url, status, content }) => {
    // Any other success, such as 206, is not the whole file.
    if (status !== 200) throw new Problem('feedRefused', { host: url.host, status });
    const name = url.pathname.split('/').at(-1) ?? '';
    return storeImportFile(ctx, tableName.test(name) ? name.slice(-255) : url.host, {
      content: Readable.from(content, { objectMode: false }),
      declaredSize: undefined,
    });
  });
}

/** Each organisation has its own, so that none can read another's people. */
export const ownFolderName = ({ org }: Context) => `org${org.id}`;

/** The real path of a folder within the organisation's own. One outside it gets the same refusal as one that is missing. */
export async function findFolder(ctx: Context, location: string): Promise<string> {
  const { feedDir } = ctx.services.config;
  if (!feedDir) throw new Problem('feedFoldersOff');
  const missing = () => {
    throw new Problem('feedFolderMissing', { folder: shownName(ctx, location) });
  };
  const own = await realpath(join(feedDir, ownFolderName(ctx))).catch(missing);
  const folder = await realpath(resolve(own, location)).catch(missing);
  if (!(folder + sep).startsWith(own + sep)) missing();
  await readdir(folder).catch(missing);
  return folder;
}

const shownName = (ctx: Context, location: string) => `${ownFolderName(ctx)}/${location}`;

/** The table that was changed last. A link is not a file here, since it could lead anywhere. */
export async function findNewestFile(ctx: Context, location: string) {
  const folder = await findFolder(ctx, location);
  const files = [];
  for (const name of (await readdir(folder)).filter((each) => tableName.test(each))) {
    const path = join(folder, name);
    const stats = await lstat(path).catch(() => undefined);
    if (stats?.isFile()) files.push({ name, path, size: stats.size, changedAt: stats.mtimeMs });
  }
  const [newest] = files.toSorted(
    (a, b) => b.changedAt - a.changedAt || b.name.localeCompare(a.name),
  );
  if (!newest) throw new Problem('feedFolderEmpty', { folder: shownName(ctx, location) });
  return newest;
}

export async function copyFile(
  ctx: Context,
  { name, path, size, changedAt }: Awaited<ReturnType<typeof findNewestFile>>,
): Promise<StoredFile> {
  const handle = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW).catch(() => {
    throw new Problem('feedFileUnreadable', { name });
  });
  try {
    const content = handle.createReadStream({ autoClose: false });
    const file = await storeImportFile(ctx, name, { content, declaredSize: size });
    if (file.size === size && (await handle.stat()).mtimeMs === changedAt) return file;
    await removeFile(ctx, file);
    throw new Problem('feedFileChanging', { name });
  } finally {
    await handle.close();
  }
}
