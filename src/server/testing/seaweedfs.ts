import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  CreateBucketCommand,
  DeleteObjectCommand,
  ListMultipartUploadsCommand,
  ListObjectsV2Command,
  PutObjectCommand,
} from '@aws-sdk/client-s3';
import { readConfig } from '#platform/config.ts';
import { s3Client } from '#platform/file-store/s3.ts';
import { found } from '#platform/problem.ts';
import { scratchFile, scratchFolder } from './scratch.ts';
import { freePorts, startProgram } from './servers.ts';

/** Tests of the S3 store skip themselves without SeaweedFS on the PATH. */
export const hasSeaweedFs = spawnSync('weed', ['version']).status === 0;

/** A real S3 server on loopback, with one empty bucket. It holds up writes for its first 15 seconds. */
export async function startSeaweedFs() {
  const folder = scratchFolder();
  const parts = ['s3', 'master', 'volume', 'filer'];
  const ports = await freePorts(parts.length * 2);
  const [accessKey, secretKey, Bucket] = ['tests', 'only for tests', 'trellis'];
  const identity = { name: 'tests', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  const settings = {
    S3_BUCKET: Bucket,
    S3_ENDPOINT: `http://127.0.0.1:${ports[0]}`,
    S3_ACCESS_KEY_ID: accessKey,
    S3_SECRET_ACCESS_KEY: secretKey,
  };
  const client = s3Client(found(readConfig(settings).s3));

  const stop = await startProgram(
    [
      'weed',
      '-logtostderr',
      'server',
      `-dir=${folder}`,
      '-ip=127.0.0.1',
      '-ip.bind=127.0.0.1',
      '-master.telemetry=false',
      '-master.peers=none',
      '-master.volumeSizeLimitMB=512',
      '-volume.max=100',
      '-s3',
      '-s3.ip.bind=127.0.0.1',
      '-s3.port.iceberg=0',
      `-s3.config=${scratchFile(JSON.stringify({ identities: [identity] }), 's3.json')}`,
      `-s3.localSocket=${join(folder, 's3.sock')}`,
      `-filer.localSocket=${join(folder, 'filer.sock')}`,
      ...parts.flatMap((part, index) => [
        `-${part}.port=${ports[index * 2]}`,
        `-${part}.port.grpc=${ports[index * 2 + 1]}`,
      ]),
    ],
    async () => {
      await client.send(new CreateBucketCommand({ Bucket })).catch((error) => {
        if (!error.name.startsWith('BucketAlready')) throw error;
      });
      await client.send(new PutObjectCommand({ Bucket, Key: 'ready', Body: 'yes' }));
      await client.send(new DeleteObjectCommand({ Bucket, Key: 'ready' }));
    },
    { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } },
  );

  return {
    settings,
    async stop() {
      await stop();
      // SeaweedFS has no setting for where these go.
      for (const [index, part] of parts.entries())
        rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[index * 2 + 1]}.sock`, { force: true });
    },
    /** The keys of all objects, and of all multipart uploads that are under way. */
    async keys() {
      const { Contents = [] } = await client.send(new ListObjectsV2Command({ Bucket }));
      const { Uploads = [] } = await client.send(new ListMultipartUploadsCommand({ Bucket }));
      return [...Contents, ...Uploads].map(({ Key }) => Key);
    },
  };
}
