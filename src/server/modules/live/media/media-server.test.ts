import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as live from '#contract/live.ts';
import { readConfig } from '#platform/config.ts';
import { startApp } from '#testing/app.ts';
import { hasMediaMtx, newStream } from '#testing/live.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { scratchFolder } from '#testing/scratch.ts';
import { freePorts, startProgram } from '#testing/servers.ts';
import { setupOf } from './media-server.ts';
import { mediaMtxSettings } from './own-server.ts';

/** It names no address, so the media server has nothing to call. */
const offer = `v=0
o=- 1 1 IN IP4 127.0.0.1
s=-
t=0 0
a=group:BUNDLE 0
m=video 9 UDP/TLS/RTP/SAVPF 98
c=IN IP4 0.0.0.0
a=mid:0
a=ice-ufrag:test
a=ice-pwd:${'p'.repeat(24)}
a=fingerprint:sha-256 ${Array(32).fill('AB').join(':')}
a=setup:actpass
a=sendonly
a=rtcp-mux
a=rtpmap:98 VP9/90000
a=fmtp:98 profile-id=0
`.replaceAll('\n', '\r\n');

const posting = (token) => ({
  method: 'POST',
  headers: { authorization: `Bearer ${token}`, 'content-type': 'application/sdp' },
  body: offer,
});

test.skipIf(!hasMediaMtx)(
  'a MediaMTX that is set up as the manual says admits only the host’s token to publish',
  async () => {
    const [webRtc, playback, media] = await freePorts(3);
    const mediaUrl = `http://127.0.0.1:${webRtc}`;
    const app = await startApp([], {
      MEDIA_SERVER_URL: mediaUrl,
      MEDIA_PLAYBACK_URL: `http://127.0.0.1:${playback}`,
    });
    onTestFinished(app.stop);
    const trellisUrl = await app.server.listen({ host: '127.0.0.1', port: 0 });
    const org = await newOrganisation(app);
    const [host, viewer] = [org.admin, await org.person('Vic')];
    const card = await newStream(host);
    const start = { id: card.id, studio: 'one' };
    expect(await host.refusal(live.startStream, start)).toBe('mediaServerUnreachable');
    expect((await host.call(live.getStream, card)).status).toBe('upcoming');

    const cwd = scratchFolder();
    const [, manual] = /```yaml\n(.+?)```/s.exec(readFileSync('docs/live-streams.md', 'utf8'));
    const settings = manual
      .replace('https://learn.example.com', trellisUrl)
      .replace('media.example.com', '127.0.0.1')
      .replace(':8889', `127.0.0.1:${webRtc}`)
      .replace(':9996', `127.0.0.1:${playback}`)
      .replaceAll(':8189', `127.0.0.1:${media}`);
    writeFileSync(join(cwd, 'mediamtx.yml'), settings);
    const startMediaMtx = () =>
      startProgram(['mediamtx', 'mediamtx.yml'], () => fetch(`${mediaUrl}/favicon.ico`), {
        cwd,
        env: { PATH: process.env.PATH, MTX_MOQ: 'no' },
      });
    let stop = await startMediaMtx();
    onTestFinished(() => stop());

    await host.call(live.startStream, start);
    const publishing = await host.call(live.createStreamToken, { id: card.id, role: 'host' });
    const watching = await viewer.call(live.createStreamToken, { id: card.id, role: 'viewer' });
    const whip = trellisUrl + publishing.url;
    const direct = (uuid) => `${mediaUrl}/trellis/recorded/${uuid}/whip`;
    const statusOf = async (url, init) => (await fetch(url, init)).status;
    // MediaMTX takes two seconds over each refusal, so they go together.
    expect(
      await Promise.all([
        statusOf(whip, posting(watching.token)),
        statusOf(whip, posting('made-up')),
        statusOf(direct(card.videoStream.uuid), posting(watching.token)),
        statusOf(direct(crypto.randomUUID()), posting(publishing.token)),
        statusOf(
          `http://127.0.0.1:${playback}/list?path=trellis/recorded/${card.videoStream.uuid}`,
          {
            headers: posting(watching.token).headers,
          },
        ),
        // Admitted, but there is no video yet.
        statusOf(trellisUrl + watching.url, posting(watching.token)),
      ]),
    ).toEqual([401, 401, 401, 401, 401, 409]);
    const answer = await fetch(whip, posting(publishing.token));
    expect([answer.status, await answer.text()]).toEqual([201, expect.stringContaining('VP9')]);
    org.clock.set(publishing.expiresAt);
    expect(await statusOf(whip, posting(publishing.token))).toBe(401);

    // The media server is down when the stream ends.
    const recordingIs = (state) =>
      vi.waitUntil(async () => (await host.call(live.getStream, card)).recording === state, {
        timeout: 60_000,
      });
    await stop();
    await host.call(live.endStream, card);
    await recordingIs('failed');
    expect(await host.inbox()).toEqual(['The recording of “Town hall” could not be saved']);
    stop = await startMediaMtx();
    await host.call(live.retryStreamRecording, card);
    await recordingIs('none');
  },
);

test.skipIf(!hasMediaMtx)(
  'a MediaMTX that Trellis starts ends even when Trellis is killed',
  async () => {
    const script = `
    import { readConfig } from '#platform/config.ts';
    import { findMediaMtx, startOwnServer } from '#modules/live/media/own-server.ts';
    const ctx = { services: { config: readConfig(process.env) }, log: { debug() {}, warn() {} } };
    console.log((await startOwnServer(ctx, findMediaMtx())).webRtcUrl);`;
    const trellis = spawn(process.execPath, ['--input-type=module', '-e', script], {
      env: { PATH: process.env.PATH, DATA_DIR: scratchFolder() },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void trellis.kill('SIGKILL'));
    const url = `${String(await once(trellis.stdout, 'data')).trim()}/favicon.ico`;
    const answers = () => fetch(url).then(Boolean, () => false);
    expect(await answers()).toBe(true);
    trellis.kill('SIGKILL');
    await expect.poll(answers, { timeout: 30_000 }).toBe(false);
  },
);

test('our own media server listens outside only for media, and only where the operator says', () => {
  const ports = { admission: 1, webRtc: 2, playback: 3, media: 4 };
  const PUBLIC_URL = 'https://learn.example.com';
  const settingsWith = (environment) => mediaMtxSettings(readConfig(environment), ports);
  const inside = { webrtcAddress: '127.0.0.1:2', playbackAddress: '127.0.0.1:3' };
  expect(settingsWith({ PUBLIC_URL })).toMatchObject({
    ...inside,
    webrtcLocalUDPAddress: '127.0.0.1:4',
    webrtcLocalTCPAddress: '127.0.0.1:4',
    webrtcIPsFromInterfaces: false,
    webrtcAdditionalHosts: ['127.0.0.1'],
    webrtcICEServers2: [],
  });
  expect(settingsWith({ PUBLIC_URL, HOST: '0.0.0.0' })).toMatchObject({
    ...inside,
    webrtcLocalUDPAddress: ':8189',
    webrtcAdditionalHosts: ['learn.example.com'],
  });
  expect(settingsWith({ MEDIA_HOST: '192.0.2.7', MEDIA_PORT: '9000' })).toMatchObject({
    webrtcLocalTCPAddress: '192.0.2.7:9000',
    webrtcAdditionalHosts: ['192.0.2.7'],
  });

  const folder = scratchFolder();
  vi.stubEnv('PATH', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(setupOf(readConfig({}))).toBe('missing');
  writeFileSync(join(folder, 'mediamtx'), '');
  expect([{}, { PUBLIC_URL }].map((given) => setupOf(readConfig(given)))).toEqual([
    'ready',
    'local',
  ]);
});
