import { resolve } from 'node:path';
import { z } from 'zod';

const portMessage = 'must be a port number from 0 to 65535';

const schema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce
    .number(portMessage)
    .int(portMessage)
    .min(0, portMessage)
    .max(65_535, portMessage)
    .default(3000),
  PUBLIC_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be an address such as https://learn.example.com',
      abort: true,
    })
    .refine(
      (url) => new URL(url).pathname === '/',
      'cannot have a path: Trellis is served from the root of a host',
    )
    .optional(),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      error: 'must be an address such as smtps://user:password@mail.example.com',
    })
    .optional(),
  MAIL_FROM: z.email('must be a bare address such as learning@example.com').optional(),
  TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(',').map((item) => item.trim()))
    .pipe(
      z.array(
        z.union(
          [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
          'must list IP addresses or ranges, separated by commas',
        ),
      ),
    )
    .default([]),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .optional(),
});

export interface Config {
  host: string;
  port: number;
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  trustedProxies: string[];
  logLevel: string | undefined;
}

/** Reads the settings, or throws one error that names every wrong one. An empty value counts as unset. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const result = schema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== '')),
  );
  if (!result.success) {
    throw new Error(
      result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'),
    );
  }
  const { data } = result;
  return {
    host: data.HOST,
    port: data.PORT,
    publicUrl: data.PUBLIC_URL,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    trustedProxies: data.TRUSTED_PROXIES,
    logLevel: data.LOG_LEVEL,
  };
}

/** The address at which people reach the installation, or the organisation that has this host name. */
export function publicUrl(config: Config, organisationHost: string | null = null): URL {
  const host = ['0.0.0.0', '::'].includes(config.host) ? 'localhost' : config.host;
  const url = new URL(
    config.publicUrl ?? `http://${host.includes(':') ? `[${host}]` : host}:${config.port}`,
  );
  if (organisationHost) url.hostname = organisationHost;
  return url;
}
