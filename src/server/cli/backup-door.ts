import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { doorFile } from '#platform/db/directory-lock.ts';
import { ignoreMissing } from '#platform/file-store/work-folder.ts';
import { errorMessage } from '#platform/problem.ts';
import { isSameToken, newToken } from '#platform/tokens.ts';
import { backUp } from '../app/backup/back-up.ts';
import type { Installation } from '../app/installation.ts';

const loopback = '127.0.0.1';
const door = z.object({ port: z.int(), token: z.string() });

/**
 * Only one process can open the embedded database, so `trellis backup` asks the server that has it. The port and its
 * token are in a file in DATA_DIR, which gives nothing to anyone who could not read the data anyway.
 * Returns the function that closes it.
 */
export async function openBackupDoor({ services: { config }, database, log }: Installation) {
  const token = newToken();
  const folder = join(config.dataDir, 'outgoing-backups');
  await rm(folder, { recursive: true, force: true });
  const underWay = new Set<Promise<void>>();

  async function send(response: ServerResponse) {
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    // Through a file, so that a caller who is slow to read does not hold the database.
    const path = join(folder, randomUUID());
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await backUp({ config, database, log, signal: gone.signal }, path);
      await pipeline(createReadStream(path), response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(errorMessage(error));
    }
    await rm(path, { force: true }).catch((err: unknown) => log.warn({ err }, 'a copy is left'));
  }

  const server = createServer(({ headers }, response) => {
    if (!isSameToken(headers.authorization ?? '', token)) {
      response.writeHead(401).end('The token was refused.');
      return;
    }
    const sending = send(response).finally(() => underWay.delete(sending));
    underWay.add(sending);
  });
  await once(server.listen(0, loopback), 'listening');
  const { port } = door.pick({ port: true }).parse(server.address());
  await writeFile(doorFile(config.dataDir), JSON.stringify({ port, token }), { mode: 0o600 });

  return async () => {
    await rm(doorFile(config.dataDir), { force: true });
    server.close().closeAllConnections();
    await Promise.all(underWay);
  };
}

/** The bytes of a new backup. Undefined if what holds the database is not a server, or is still starting. */
export async function askForBackup(
  dataDir: string,
  signal: AbortSignal,
): Promise<AsyncIterable<Buffer> | undefined> {
  const stored = await readFile(doorFile(dataDir), 'utf8').catch(ignoreMissing);
  if (!stored) return undefined;
  const { port, token } = door.parse(JSON.parse(stored));

  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(
      {
        host: loopback,
        port,
        method: 'POST',
        headers: { authorization: token },
        agent: false,
        signal,
      },
      resolve,
    )
      .on('error', (cause) =>
        reject(
          signal.aborted
            ? signal.reason
            : new Error(
                `The server that is using ${dataDir} did not answer (${cause.message}). Run the backup on its machine, or in its container.`,
              ),
        ),
      )
      .end();
  });
  if (response.statusCode !== 200) throw new Error(await text(response));
  return response;
}
