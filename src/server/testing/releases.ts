import { hash } from 'node:crypto';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Installation } from '../app/installation.ts';
import { installationMigrations } from '../migrations/installation.ts';
import { organisationMigrations } from '../migrations/organisation.ts';

export const releasesFolder = join(import.meta.dirname, '../../../releases');

export const filesOfRelease = (version: string) => ({
  backup: join(releasesFolder, version, 'sample.trellis'),
  openApi: join(releasesFolder, version, 'openapi.json.gz'),
  contents: join(releasesFolder, version, 'contents.json'),
});

const short = (content: string | Buffer) => hash('sha256', content).slice(0, 16);

export const migrationHashes = (): Record<string, string> =>
  Object.fromEntries([
    ...installationMigrations.map(({ name, sql }) => [`installation ${name}`, short(sql)]),
    ...organisationMigrations.map(({ name, sql }) => [name, short(sql)]),
  ]);

/** Of what the store has under these keys. */
export async function fileHashes(
  { store }: Pick<Installation['services'], 'store'>,
  keys: string[],
) {
  const hashes: Record<string, string> = {};
  for (const key of keys) {
    const content = await store.read(key);
    hashes[key] = content ? short(await buffer(content)) : 'missing';
  }
  return hashes;
}
