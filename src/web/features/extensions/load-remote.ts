import { t } from 'i18next';
import type { ComponentType } from 'react';
import { z } from 'zod';
import { extensionLimits } from '#rules/extensions.ts';
import type { Container } from './federation.ts';

type RemoteComponent = ComponentType<Record<string, unknown>>;

const manifestSchema = z.object({
  serviceKey: z.string().regex(/^[\w$-]+$/),
  version: z.string(),
  remote: z.string().min(1),
  remoteModules: z.array(z.string()),
  remoteType: z.enum(['module', 'global']).default('module'),
});

/** The remote's details could not be had. The message says why, for whoever can mend it. */
export class ManifestError extends Error {}

const limitMs = extensionLimits.loadSeconds * 1000;

async function fetchManifest(url: URL) {
  const response = await fetch(url, {
    cache: 'no-cache',
    credentials: 'omit',
    signal: AbortSignal.timeout(limitMs),
  }).catch(() => {
    throw new ManifestError(t('extensions.causes.unreachable', { url: url.href }));
  });
  if (!response.ok)
    throw new ManifestError(t('extensions.causes.refused', { status: response.status }));

  const { data, error } = manifestSchema.safeParse(await response.json().catch(() => null));
  if (data) return data;
  const field = error.issues[0]?.path[0];
  throw new ManifestError(
    field ? t('extensions.causes.badField', { field }) : t('extensions.causes.notJson'),
  );
}

export async function findContainer(manifestUrl: string, exposed: string): Promise<Container> {
  const url = new URL(manifestUrl, window.location.origin);
  const { serviceKey, version, remote, remoteModules, remoteType } = await fetchManifest(url);
  const entry = URL.parse(remote, url);
  if (entry?.origin !== url.origin)
    throw new ManifestError(t('extensions.causes.otherOrigin', { origin: url.origin }));
  if (!remoteModules.includes(exposed))
    throw new ManifestError(t('extensions.causes.notExposed', { exposed }));

  // An entry keeps its name from one version to the next, so a cached one could be out of date.
  entry.searchParams.set('v', version);
  return { name: serviceKey, entry: entry.href, type: remoteType };
}

// `memo` and `lazy` make components that are objects.
const exposedComponent = z.object({
  default: z.custom<RemoteComponent>(
    (value) => typeof value === 'function' || '$$typeof' in Object(value),
  ),
});

export async function loadComponent(container: Container, exposed: string) {
  const { loadExposed } = await import('./federation.ts');
  const loaded = await new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(t('extensions.causes.timedOut'))), limitMs);
    loadExposed(container, exposed)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
  const { data } = exposedComponent.safeParse(loaded);
  if (!data) throw new Error(t('extensions.causes.noComponent', { exposed }));
  return { Component: data.default };
}
