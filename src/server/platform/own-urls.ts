import type { Config } from './config.ts';
import type { Context } from './context.ts';

/** The address at which people reach the installation, or the organisation that has this host name. */
export function publicUrl(config: Config, organisationHost: string | null = null): URL {
  const host = ['0.0.0.0', '::'].includes(config.host) ? 'localhost' : config.host;
  const url = new URL(
    config.publicUrl ?? `http://${host.includes(':') ? `[${host}]` : host}:${config.port}`,
  );
  if (organisationHost) url.hostname = organisationHost;
  return url;
}

/** The whole address of a path in the context's organisation. */
export const ownUrl = ({ services, org }: Context, path = '/') =>
  new URL(path, publicUrl(services.config, org.host));

/** The origin on which an organisation's uploaded courses run. */
export function contentUrl(config: Config, org: { id: number; host: string | null }): URL {
  if (config.contentUrl) return new URL(config.contentUrl.replace('*', `org${org.id}`));
  const url = publicUrl(config, org.host);
  url.port = String(config.contentPort ?? config.port + 1);
  return url;
}
