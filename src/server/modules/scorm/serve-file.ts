import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { sql } from 'kysely';
import mime from 'mime';
import { unpackedKey } from '#modules/files/api.ts';
import type { ContentRoute } from '#platform/http/content-server.ts';
import { found } from '#platform/problem.ts';
import { fold } from './package/addresses.ts';
import { readFilesToken } from './tokens.ts';

export const filesPath = (token: string) => `/scorm/files/${token}/`;

/** A page names its own encoding, so no type here does. */
export const fileRoute: ContentRoute = {
  method: 'GET',
  path: '/scorm/files/:token/*',
  async handle({ params, headers, enter }) {
    const { ctx, packageId, personId } = await readFilesToken(params.token ?? '', enter);
    const asked = (params['*'] ?? '').replaceAll(/[\\/]+/g, '/').replaceAll('\0', '');
    const path = asked === '' || asked.endsWith('/') ? `${asked}index.html` : asked;
    const file = found(
      await ctx.db
        .selectFrom('scormFiles')
        .innerJoin('scormPackages as package', 'package.id', 'packageId')
        .innerJoin('files', 'files.id', 'fileId')
        .select(['key', 'path', 'position', 'storedSize', 'scormFiles.size', 'isGzipped'])
        .where('packageId', '=', packageId)
        // Some manifests mean the name `a%20b.html` itself.
        .where('foldedPath', 'in', [fold(path), fold(encodeURI(path.toWellFormed()))])
        .where(
          sql<boolean>`exists (select from people where id = ${personId} and status <> 'left')`,
        )
        .orderBy(sql`path <> ${path}`)
        .executeTakeFirst(),
    );

    const sendsGzip = file.isGzipped && /\bgzip\b/.test(headers['accept-encoding'] ?? '');
    const mustUnzip = file.isGzipped && !sendsGzip;
    async function open({ start, end } = { start: 0, end: file.storedSize - 1 }) {
      if (file.storedSize === 0) return Readable.from([]);
      const range = { start: file.position + start, end: file.position + end };
      const stored = found(await ctx.services.store.read(unpackedKey(file.key), range));
      return mustUnzip ? pipeline(stored, createGunzip(), () => {}) : stored;
    }

    return {
      bytes: {
        open,
        size: mustUnzip ? file.size : file.storedSize,
        isAlwaysWhole: file.isGzipped,
        contentType: mime.getType(file.path) ?? 'application/octet-stream',
        version: `${packageId}-${file.position}${sendsGzip ? '-gzip' : ''}`,
        cacheControl: 'private, max-age=86400, immutable',
      },
      headers: {
        vary: 'accept-encoding',
        'permissions-policy': 'unload=*',
        ...(sendsGzip && { 'content-encoding': 'gzip' }),
      },
    };
  },
};
