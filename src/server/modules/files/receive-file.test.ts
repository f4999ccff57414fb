import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { downloadFile } from '#contract/media.ts';
import { readConfig } from '#platform/config.ts';
import { openFileStore } from '#platform/file-store/open.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { samplePng } from '#testing/sample-files.ts';
import { scratchFolder } from '#testing/scratch.ts';
import { hasSeaweedFs, startSeaweedFs } from '#testing/seaweedfs.ts';
import { runWith } from '#testing/settings.ts';
import { createHttpServer } from '../../app/http.ts';
import { storeFile } from './api.ts';
import { removeExpiredFiles } from './remove-files.ts';

/** More than two parts of an upload to S3. */
const large = Buffer.alloc(11_000_000, '0123456789');
const patiently = { timeout: 60_000 };

describe.each(['disk', 'S3'])('on %s', (name) => {
  test.skipIf(name === 'S3' && !hasSeaweedFs)(
    'a file is stored whole, or leaves nothing behind',
    async () => {
      const org = await newOrganisation();
      const s3 = name === 'S3' ? await startSeaweedFs() : undefined;
      if (s3) onTestFinished(() => s3.stop());
      const dataDir = scratchFolder();
      await runWith(org.app, { DATA_DIR: dataDir, ...s3?.settings });
      const server = await createHttpServer(org.app.installation);
      const origin = await server.listen({ host: '127.0.0.1', port: 0 });
      onTestFinished(() => server.close());

      const onDisk = () =>
        readdirSync(dataDir, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map((entry) => join(entry.parentPath, entry.name));
      const stored = async () => [...onDisk(), ...((await s3?.keys()) ?? [])];
      const left = async () => [
        ...(await stored()),
        ...(await org.ctx.db.selectFrom('files').select('name').execute()),
      ];
      const open = (headers = {}) =>
        request(`${origin}/api/v2/lx_media_hub/direct_uploads/card/file?filename=a.txt`, {
          method: 'POST',
          agent: false,
          headers: {
            ...org.admin.headers(),
            connection: 'keep-alive',
            'content-type': 'text/plain',
            ...headers,
          },
        }).on('error', () => {});

      const formStart = '--b\r\ncontent-disposition: form-data; name="f"; filename="a.txt"\r\n\r\n';
      for (const [start, headers] of [
        ['', { 'content-length': large.length * 2 }],
        [formStart, { 'content-type': 'multipart/form-data; boundary=b' }],
      ]) {
        const interrupted = open(headers);
        interrupted.write(Buffer.concat([Buffer.from(start), large]));
        await expect.poll(stored, patiently).toHaveLength(1);
        interrupted.destroy();
        await expect.poll(left, patiently).toEqual([]);
      }

      // It names no size, and like a browser it reads the answer only when it has sent everything.
      await org.set({ uploadMaxMegabytes: 11 });
      const tooLarge = open();
      const answered = once(tooLarge, 'response');
      tooLarge.write(large);
      await once(tooLarge.end(Buffer.concat([large, large])), 'finish');
      expect(await json((await answered)[0])).toMatchObject({ code: 'fileTooLarge' });
      expect(await left()).toEqual([]);

      const file = await org.admin.uploadFile(large, 'a.txt');
      const download = (input, headers) => org.admin.send(downloadFile, input, headers);
      expect((await download(file)).rawPayload.equals(large)).toBe(true);
      expect((await download(file, { range: 'bytes=6000002-6000004' })).body).toBe('234');
      const image = { id: (await org.admin.uploadFile(samplePng(), 'a.png')).id, width: 160 };
      expect((await download(image)).rawPayload).toEqual((await download(image)).rawPayload);
      expect(await stored()).toHaveLength(3);
      expect(await org.importPeople('id,name\n1,Ada\n')).toMatchObject({ summary: { created: 1 } });

      // Like a process that has died, this upload neither ends nor cleans up.
      void storeFile(org.ctx, {
        name: 'a.txt',
        content: (async function* () {
          yield large;
          await new Promise(() => {});
        })(),
      });
      await expect.poll(stored, patiently).toHaveLength(4);
      org.clock.set('2025-03-04T09:00:00Z');
      await removeExpiredFiles.run(org.ctx);
      expect(await left()).toEqual([]);

      if (!s3) return;
      const wrong = (settings) => openFileStore(readConfig({ ...s3.settings, ...settings }));
      await expect(wrong({ S3_BUCKET: 'other' })).rejects.toThrow('there is no such bucket');
      await expect(wrong({ S3_SECRET_ACCESS_KEY: 'other' })).rejects.toThrow('key was refused');
      expect(() => wrong({ S3_ACCESS_KEY_ID: '' })).toThrow('S3_ACCESS_KEY_ID is needed');
      await s3.stop();
      await expect(storeFile(org.ctx, { name: 'a.txt', content: large })).rejects.toMatchObject({
        code: 'fileStoreUnavailable',
      });
    },
  );
});
