import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createServer as createListener, type Server } from 'node:net';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { Config } from '#platform/config.ts';
import type { Context } from '#platform/context.ts';
import { publicUrl } from '#platform/own-urls.ts';
import { isAdmitted, type Sealer } from './tokens.ts';

export interface OwnServer {
  webRtcUrl: string;
  playbackUrl: string;
  ended: Promise<unknown>;
  stop: () => Promise<void>;
}

const loopback = '127.0.0.1';
const usualMediaPort = 8189;
const attempts = 3;

export const isLoopback = (host: string) => /^((.+\.)?localhost|127\.[\d.]+|\[?::1]?)$/.test(host);

export const recordingsFolder = ({ dataDir }: Config) => join(dataDir, 'live', 'recordings');

export function findMediaMtx(): string | undefined {
  const name = process.platform === 'win32' ? 'mediamtx.exe' : 'mediamtx';
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/**
 * Runs between Trellis and MediaMTX, and ends MediaMTX when its own input closes. The system closes
 * that however Trellis ends, so not even a killed Trellis leaves a media server behind.
 */
const minder = `
  const child = require('node:child_process').spawn(process.argv[1], [process.argv[2]], { stdio: ['ignore', 1, 2] });
  child.on('exit', () => process.exit());
  const stop = () => {
    child.kill('SIGINT');
    setTimeout(() => child.kill('SIGKILL'), 5000);
  };
  process.stdin.on('close', stop).resume();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
`;

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, loopback), 'listening');
  const address = server.address();
  return typeof address === 'object' && address ? address.port : 0;
}

async function freePorts() {
  const listeners = [createListener(), createListener(), createListener()];
  const [webRtc = 0, playback = 0, media = 0] = await Promise.all(listeners.map(listen));
  await Promise.all(listeners.map((listener) => once(listener.close(), 'close')));
  return { webRtc, playback, media };
}

/** Only the port for the media itself can be reached from outside: browsers do all else through Trellis. */
export function mediaMtxSettings(
  config: Config,
  ports: { admission: number; webRtc: number; playback: number; media: number },
) {
  const isLocal = isLoopback(config.media.host);
  const isEverywhere = ['0.0.0.0', '::'].includes(config.media.host);
  const host = isLocal ? loopback : config.media.host;
  const port = (config.media.port ?? (isLocal ? 0 : usualMediaPort)) || ports.media;
  const mediaAddress = `${isEverywhere ? '' : host.includes(':') ? `[${host}]` : host}:${port}`;
  const publicHost = publicUrl(config).hostname.replaceAll(/[[\]]/g, '');
  const hosts = [
    ...(isEverywhere ? [] : [host]),
    ...(isLocal || isLoopback(publicHost) ? [] : [publicHost]),
  ];

  return {
    logLevel: 'info',
    authMethod: 'http',
    authHTTPAddress: `http://${loopback}:${ports.admission}/`,
    authHTTPExclude: [],
    api: false,
    metrics: false,
    pprof: false,
    rtsp: false,
    rtmp: false,
    hls: false,
    srt: false,
    playback: true,
    playbackAddress: `${loopback}:${ports.playback}`,
    webrtc: true,
    webrtcAddress: `${loopback}:${ports.webRtc}`,
    webrtcLocalUDPAddress: mediaAddress,
    webrtcLocalTCPAddress: mediaAddress,
    webrtcIPsFromInterfaces: isEverywhere,
    webrtcAdditionalHosts: [...new Set(hosts)],
    webrtcICEServers2: [],
    // A track that comes later is left out for the whole session, and a busy machine's video can be slow to start.
    webrtcTrackGatherTimeout: '15s',
    paths: {
      '~^trellis/recorded/': {
        record: true,
        recordPath: join(recordingsFolder(config), '%path', '%Y-%m-%d_%H-%M-%S-%f'),
        recordDeleteAfter: '7d',
      },
      '~^trellis/unrecorded/': {},
    },
  };
}

/** MediaMTX's questions come to a port of their own, since HOST, a proxy or a host name could keep them from the main one. */
function admissionServer(ctx: Sealer) {
  return createServer((request, response) => {
    text(request).then(
      (body) => response.writeHead(isAdmitted(ctx, body) ? 204 : 401).end(),
      () => response.destroy(),
    );
  });
}

/** Another program can take a free port before MediaMTX does. It then exits, and is tried on other ports. */
export async function startOwnServer(ctx: Context, program: string): Promise<OwnServer> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await launch(ctx, program);
    } catch (error) {
      if (attempt === attempts) throw error;
    }
  }
}

async function launch({ services, clock, log }: Context, program: string): Promise<OwnServer> {
  const { config } = services;
  await mkdir(recordingsFolder(config), { recursive: true, mode: 0o700 });
  const folder = await mkdtemp(join(config.dataDir, 'live', 'mediamtx-'));
  const admission = admissionServer({ services, clock }).unref();
  const ports = { admission: await listen(admission), ...(await freePorts()) };
  const settings = join(folder, 'mediamtx.yml');
  await writeFile(settings, JSON.stringify(mediaMtxSettings(config, ports), null, 2));

  const child = spawn(process.execPath, ['-e', minder, program, settings], {
    cwd: folder,
    // Later versions add this protocol. Earlier ones refuse it in the file, and ignore it here.
    env: { MTX_MOQ: 'no' },
  });
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').finally(async () => {
    admission.close();
    await rm(folder, { recursive: true, force: true });
  });

  let lastLine = '';
  const listening = new Promise<'listening'>((resolve) => {
    for (const input of [child.stdout, child.stderr])
      createInterface({ input }).on('line', (line) => {
        lastLine = line;
        log[/\bERR\b/.test(line) ? 'warn' : 'debug']({ line }, 'mediamtx');
        // It opens this one last.
        if (line.includes('[WebRTC]') && line.includes(`${loopback}:${ports.webRtc}`))
          resolve('listening');
      });
  });
  if ((await Promise.race([listening, ended])) !== 'listening')
    throw new Error(`MediaMTX did not start: ${lastLine}`);

  return {
    webRtcUrl: `http://${loopback}:${ports.webRtc}`,
    playbackUrl: `http://${loopback}:${ports.playback}`,
    ended,
    async stop() {
      child.stdin.end();
      await ended;
    },
  };
}
