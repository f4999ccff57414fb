import { Readable } from 'node:stream';
import {
  AbortMultipartUploadCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  ListMultipartUploadsCommand,
  NoSuchKey,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { Config } from '../config.ts';
import { errorMessage, found, Problem } from '../problem.ts';
import { measured, type FileStore } from './store.ts';
import { workFolder } from './work-folder.ts';

type Settings = NonNullable<Config['s3']>;

/** Everything is stated, so that the client looks for nothing in the machine's files or at a metadata address. */
export const s3Client = ({ endpoint, region, credentials }: Settings) =>
  new S3Client({
    endpoint,
    region,
    credentials,
    defaultsMode: 'standard',
    ignoreConfiguredEndpointUrls: true,
    forcePathStyle: endpoint !== undefined,
    // Many servers that speak S3 do not know the newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: {
      connectionTimeout: 10_000,
      socketTimeout: 120_000,
      // Each video that is being watched holds a connection, and the usual 50 would make the rest wait.
      httpAgent: { maxSockets: Infinity },
      httpsAgent: { maxSockets: Infinity },
    },
  });

const unavailable = (cause: unknown) =>
  Object.assign(new Problem('fileStoreUnavailable'), { cause });

async function* chunksOf(body: AsyncIterable<Uint8Array>) {
  try {
    yield* body;
  } catch (error) {
    throw unavailable(error);
  }
}

/** Refuses to open a bucket that cannot be reached. `localRoot` holds passing copies, for readers that need a path. */
export async function openS3Store(settings: Settings, localRoot: string): Promise<FileStore> {
  const client = s3Client(settings);
  const Bucket = settings.bucket;
  const work = workFolder(localRoot);
  await client.send(new HeadBucketCommand({ Bucket })).catch((cause: unknown) => {
    throw new Error(`S3_BUCKET ${Bucket} cannot be opened: ${reasonOf(cause)}.`, { cause });
  });

  const read: FileStore['read'] = async (Key, range) => {
    try {
      const Range = range && `bytes=${range.start}-${range.end}`;
      const { Body } = await client.send(new GetObjectCommand({ Bucket, Key, Range }));
      return Body instanceof Readable ? Body : undefined;
    } catch (error) {
      if (error instanceof NoSuchKey) return undefined;
      throw unavailable(error);
    }
  };

  return {
    read,

    async put(Key, content, maxBytes) {
      const meter = measured(content, maxBytes);
      const Body = Readable.from(meter, { objectMode: false });
      let faultOfContent: unknown;
      Body.on('error', (error) => {
        if (error.name !== 'AbortError') faultOfContent = error;
      });
      try {
        // Each part that is on its way takes 5 MB of memory.
        await new Upload({ client, params: { Bucket, Key, Body }, queueSize: 2 }).done();
      } catch (error) {
        throw faultOfContent ?? unavailable(error);
      }
      return meter.size;
    },

    withPath: async (key, use) => work.withCopy(key, chunksOf(found(await read(key))), use),

    async remove(Key) {
      await work.removeCopies(Key);
      try {
        const { Uploads = [] } = await client.send(
          new ListMultipartUploadsCommand({ Bucket, Prefix: Key }),
        );
        for (const { UploadId } of Uploads.filter((upload) => upload.Key === Key))
          await client.send(new AbortMultipartUploadCommand({ Bucket, Key, UploadId }));
        await client.send(new DeleteObjectCommand({ Bucket, Key }));
      } catch (error) {
        throw unavailable(error);
      }
    },
  };
}

/** The answer to a HEAD request has no body, and so no message. */
function reasonOf(error: unknown): string {
  const status = error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
  if (status === 404) return 'there is no such bucket';
  if (status === 401 || status === 403) return 'the access key was refused';
  return status
    ? `the server answered ${status}, so check S3_REGION and S3_ENDPOINT`
    : errorMessage(error);
}
