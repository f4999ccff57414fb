import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { urlOf } from '#contract/endpoint.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import { startServer, type Settings } from '#testing/process.ts';
import { samplePdf } from '#testing/sample-files.ts';
import { hasSeaweedFs, startSeaweedFs } from '#testing/seaweedfs.ts';
import { repeat, type Result } from './measure.ts';
import { canMeasureRise, measureRise } from './memory.ts';
import { newOrganisation, signedIn } from './organisation.ts';

const megabyte = 1024 * 1024;
const size = 1024 * megabyte;

function* gigabyte() {
  const block = randomBytes(megabyte);
  samplePdf().copy(block);
  for (let sent = 0; sent < size; sent += block.length) yield block;
}

async function send(origin: string, session: Record<string, string>): Promise<void> {
  const path = urlOf(uploadFile, { objectType: 'card', uploadType: 'file', filename: 'large.pdf' });
  const headers = { ...session, 'content-type': 'application/pdf', 'content-length': size };
  const sending = request(origin + path, { method: 'POST', headers });
  const answer = new Promise((resolve) => sending.once('response', (body) => resolve(json(body))));
  await pipeline(gigabyte(), sending);
  assert.partialDeepStrictEqual(await answer, { size, content_type: 'application/pdf' });
}

/** Each run has a new server, so that none gains from memory that an earlier upload has already taken. */
async function measure(name: string, store: Settings): Promise<Result | string> {
  if (!canMeasureRise) return `${name} was not measured: it needs Linux.`;
  const database = process.env.TRELLIS_TEST_DATABASE_URL ? 'postgres' : 'embedded';
  const settings = { ...(await newOrganisation(database)), ...store };
  const rises: number[] = [];

  const timing = await repeat(async () => {
    const server = await startServer(settings);
    try {
      const { headers } = await signedIn(server.url);
      const { seconds, megabytes } = await measureRise(server.pid, () => send(server.url, headers));
      rises.push(megabytes);
      return seconds;
    } finally {
      await server.stop();
    }
  });
  return {
    name,
    database,
    ...timing,
    memory: { megabytes: Math.max(...rises), runs: rises, target: 150 },
  };
}

export const uploadToDisk = () => measure('Upload 1 GB to disk', {});

export async function uploadToS3(): Promise<Result | string> {
  if (!hasSeaweedFs) return 'The upload to S3 was not measured: weed is not on the PATH.';
  const s3 = await startSeaweedFs();
  try {
    return await measure('Upload 1 GB to S3', s3.settings);
  } finally {
    await s3.stop();
  }
}
