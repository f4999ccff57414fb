import { join } from 'node:path';
import type { Config } from '../config.ts';
import { diskStore } from './disk.ts';
import type { FileStore } from './store.ts';

export async function openFileStore({ dataDir, s3 }: Config): Promise<FileStore> {
  const root = join(dataDir, 'files');
  // The S3 client takes long to load, which an installation that has no bucket should not pay for.
  return s3 ? (await import('./s3.ts')).openS3Store(s3, root) : diskStore(root);
}
