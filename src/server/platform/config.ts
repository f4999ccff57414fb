import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';

const portMessage = 'must be a port number from 0 to 65535';

const portNumber = z.coerce
  .number(portMessage)
  .int(portMessage)
  .min(0, portMessage)
  .max(65_535, portMessage);

const scanMessage = 'must be a number of megabytes from 1 to 2047';

function wholeNumber(least: number, most: number) {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(message).int(message).min(least, message).max(most, message);
}

const webAddress = z.url({ protocol: /^https?$/, error: 'must start with https:// or http://' });

const addressRanges = z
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
  .default([]);

const schema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: portNumber.default(3000),
  CONTENT_PORT: portNumber.optional(),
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
  CONTENT_URL: z
    .string()
    .refine(
      (url) => /^https?:\/\/(\*\.)?[^/*?#]+\/?$/.test(url) && URL.canParse(url),
      'must be an address with no path, such as https://courses.example.net or https://*.courses.example.net',
    )
    .optional(),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  DATABASE_CONNECTIONS: wholeNumber(5, 200).optional(),
  PROCESSES: z
    .string()
    .regex(/^(auto|[1-9]\d?)$/, 'must be auto, or a number from 1 to 99')
    .default('1'),
  SHED_AFTER_MS: wholeNumber(0, 60_000).default(5000),
  METRICS_HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_KEEP: wholeNumber(0, 1000).default(3),
  BACKUP_HOUR: wholeNumber(0, 23).default(2),
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      error: 'must be an address such as smtps://user:password@mail.example.com',
    })
    .optional(),
  MAIL_FROM: z.email('must be a bare address such as learning@example.com').optional(),
  SECRET_KEY: z.string().min(32, 'must be at least 32 random characters').optional(),
  TRUSTED_PROXIES: addressRanges,
  OUTGOING_ALLOWED_RANGES: addressRanges,
  FEED_DIR: z.string().optional(),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: webAddress.optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  CLAMD_URL: z
    .string()
    .refine(
      (url) => /^(tcp:\/\/[^/]+\/?|unix:\/.+)$/.test(url) && URL.canParse(url),
      'must be an address such as tcp://127.0.0.1:3310 or unix:/run/clamav/clamd.ctl',
    )
    .optional(),
  CLAMD_MAX_MB: z.coerce.number(scanMessage).min(1, scanMessage).max(2047, scanMessage).default(25),
  MEDIA_SERVER_URL: webAddress.optional(),
  MEDIA_PLAYBACK_URL: webAddress.optional(),
  MEDIA_HOST: z.string().optional(),
  MEDIA_PORT: portNumber.optional(),
  UNSPLASH_ACCESS_KEY: z.string().optional(),
  UNSPLASH_API_URL: webAddress.default('https://api.unsplash.com'),
  TRELLIS_ENVIRONMENT: z
    .enum(['production', 'staging', 'qa'], 'must be production, staging or qa')
    .default('production'),
  STRIPE_API_URL: webAddress.optional(),
  LOG_LEVEL: z
    .enum(
      ['debug', 'info', 'warn', 'error', 'silent'],
      'must be debug, info, warn, error or silent',
    )
    .optional(),
});

const neededForS3 = ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

const wholeSchema = schema.superRefine((values, check) => {
  const [own, content] = [values.PUBLIC_URL, values.CONTENT_URL].map((url) => URL.parse(url ?? ''));
  if (content && content.origin === own?.origin) {
    const message = 'must differ from PUBLIC_URL, or uploaded courses could act as their learners';
    check.addIssue({ code: 'custom', path: ['CONTENT_URL'], message });
  }

  if (Number(values.PROCESSES) > 1 && !values.DATABASE_URL) {
    const message = 'above 1 needs DATABASE_URL, since the embedded database serves one process';
    check.addIssue({ code: 'custom', path: ['PROCESSES'], message });
  }

  // Half of the settings for S3 would otherwise put files on the disk without a word.
  if (!values.S3_ENDPOINT && neededForS3.every((name) => !values[name])) return;
  for (const name of neededForS3.filter((each) => !values[each]))
    check.addIssue({ code: 'custom', path: [name], message: 'is needed to keep files in S3' });
});

export interface Config {
  host: string;
  port: number;
  publicUrl: string | undefined;
  contentPort: number | undefined;
  /** A `*` stands for each organisation's own label. */
  contentUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  /** For each process, beside the one on which it listens for signals. */
  databaseConnections: number;
  /** How many server processes `serve` runs. */
  processes: number;
  /** 0 for never. */
  shedAfterMs: number;
  metrics: { host: string; port: number } | undefined;
  /** For the embedded database. The hour is in UTC, and `keep` is 0 for none. */
  dailyBackups: { folder: string; keep: number; hour: number };
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  secretKey: string | undefined;
  trustedProxies: string[];
  /** Private addresses that Trellis may call when an administrator names them. */
  outgoingAllowedRanges: string[];
  /** People feeds may read what is in it, and nothing else on the disk. */
  feedDir: string | undefined;
  s3:
    | {
        bucket: string;
        endpoint: string | undefined;
        region: string;
        credentials: { accessKeyId: string; secretAccessKey: string };
      }
    | undefined;
  clamd:
    | { address: { path: string } | { host: string; port: number }; maxBytes: number }
    | undefined;
  /** The operator's MediaMTX. Without one, `host` and `port` are where one that Trellis starts takes media. */
  media: {
    server: { webRtcUrl: string; playbackUrl: string } | undefined;
    /** Not where work is shared between processes: each would start one that the others cannot reach. */
    mayStartServer: boolean;
    host: string;
    port: number | undefined;
  };
  unsplash: { accessKey: string; apiUrl: string } | undefined;
  environment: 'production' | 'staging' | 'qa';
  /** It has no default, so that no trial or test can move real money by a slip. */
  stripeApiUrl: string | undefined;
  logLevel: string | undefined;
}

/** Reads the settings, or throws one error that names every wrong one. An empty value counts as unset. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const result = wholeSchema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== '')),
  );
  if (!result.success) {
    throw new Error(
      result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'),
    );
  }
  const { data } = result;
  const { S3_ACCESS_KEY_ID: accessKeyId = '', S3_SECRET_ACCESS_KEY: secretAccessKey = '' } = data;
  const everyCore = data.DATABASE_URL ? availableParallelism() : 1;
  const processes = data.PROCESSES === 'auto' ? everyCore : Number(data.PROCESSES);
  return {
    host: data.HOST,
    port: data.PORT,
    publicUrl: data.PUBLIC_URL,
    contentPort: data.CONTENT_PORT,
    contentUrl: data.CONTENT_URL,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    // PostgreSQL allows 100 unless it is told otherwise, and commands and workers need some too.
    databaseConnections:
      data.DATABASE_CONNECTIONS ?? Math.max(5, Math.min(10, Math.floor(72 / processes) - 1)),
    processes,
    shedAfterMs: data.SHED_AFTER_MS,
    metrics: data.METRICS_PORT ? { host: data.METRICS_HOST, port: data.METRICS_PORT } : undefined,
    dailyBackups: {
      folder: resolve(data.BACKUP_DIR ?? resolve(data.DATA_DIR, 'backups')),
      keep: data.BACKUP_KEEP,
      hour: data.BACKUP_HOUR,
    },
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    secretKey: data.SECRET_KEY,
    trustedProxies: data.TRUSTED_PROXIES,
    outgoingAllowedRanges: data.OUTGOING_ALLOWED_RANGES,
    feedDir: data.FEED_DIR && resolve(data.FEED_DIR),
    s3: data.S3_BUCKET
      ? {
          bucket: data.S3_BUCKET,
          endpoint: data.S3_ENDPOINT,
          region: data.S3_REGION,
          credentials: { accessKeyId, secretAccessKey },
        }
      : undefined,
    clamd: data.CLAMD_URL
      ? { address: socketAddress(data.CLAMD_URL), maxBytes: data.CLAMD_MAX_MB * 1024 * 1024 }
      : undefined,
    media: {
      server: mediaServerAt(data.MEDIA_SERVER_URL, data.MEDIA_PLAYBACK_URL),
      mayStartServer: processes === 1,
      host: data.MEDIA_HOST ?? data.HOST,
      port: data.MEDIA_PORT,
    },
    unsplash: data.UNSPLASH_ACCESS_KEY
      ? { accessKey: data.UNSPLASH_ACCESS_KEY, apiUrl: data.UNSPLASH_API_URL }
      : undefined,
    environment: data.TRELLIS_ENVIRONMENT,
    stripeApiUrl: data.STRIPE_API_URL,
    logLevel: data.LOG_LEVEL,
  };
}

function mediaServerAt(webRtcUrl: string | undefined, playbackUrl: string | undefined) {
  if (!webRtcUrl) return undefined;
  const { protocol, hostname } = new URL(webRtcUrl);
  return { webRtcUrl, playbackUrl: playbackUrl ?? `${protocol}//${hostname}:9996` };
}

function socketAddress(address: string) {
  const { protocol, hostname, port, pathname } = new URL(address);
  return protocol === 'unix:'
    ? { path: decodeURIComponent(pathname) }
    : { host: hostname.replaceAll(/[[\]]/g, ''), port: Number(port || 3310) };
}
