import { onTestFinished } from 'vitest';
import { readConfig } from '#platform/config.ts';
import { openFileStore } from '#platform/file-store/open.ts';
import type { App } from './app.ts';

/** Gives a running installation these environment variables until the test ends, which is quicker than starting another. */
export async function runWith(
  { installation: { services } }: App,
  environment: Record<string, string>,
) {
  const { config, store } = services;
  onTestFinished(() => void Object.assign(services, { config, store }));
  services.config = readConfig({ DATA_DIR: config.dataDir, ...environment });
  services.store = await openFileStore(services.config);
}
