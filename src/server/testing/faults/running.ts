import { onTestFinished } from 'vitest';
import { sendsJson, urlOf } from '#contract/endpoint.ts';
import { uploadImportFile } from '#contract/files.ts';
import { signIn } from '#contract/identity.ts';
import { csrfTokenFor } from '#platform/http/guard.ts';
import { newInstallation, startServer, trellis, type Settings } from '../process.ts';

export const ada = { email: 'ada@example.com', password: 'a long password for Ada' };

/** A real server process with one organisation, and its administrator signed in. It ends with the test or with `stop`. */
export async function startTrellis(extra: Settings = {}, whenDone = onTestFinished) {
  const settings = { ...(await newInstallation()), ...extra };
  const setUp = ['setup', '--name', 'Acme', '--admin', ada.email];
  const { code, stderr } = await trellis(
    { ...settings, TRELLIS_ADMIN_PASSWORD: ada.password },
    ...setUp,
  );
  if (code !== 0) throw new Error(stderr);
  let server = await startServer(settings);
  whenDone(async () => {
    await server.stop('SIGKILL');
  });

  let cookie = '';
  const headers = () => ({ cookie, 'x-csrf-token': csrfTokenFor(cookie.split('=')[1] ?? '') });
  const send = (endpoint, input = {}, bytes?) =>
    fetch(server.url + urlOf(endpoint, input), {
      method: endpoint.method,
      headers: {
        ...headers(),
        'content-type': bytes ? 'application/octet-stream' : 'application/json',
      },
      ...(bytes
        ? { body: bytes, duplex: 'half' }
        : sendsJson(endpoint) && { body: JSON.stringify(input) }),
    });
  async function call(endpoint, input?, bytes?) {
    const response = await send(endpoint, input, bytes);
    if (!response.ok) throw new Error(`${endpoint.name} failed: ${await response.text()}`);
    return response.json();
  }
  cookie = (await send(signIn, ada)).headers.getSetCookie()[0].split(';')[0];

  return {
    settings,
    server: () => server,
    startAgain: async () => void (server = await startServer(settings)),
    headers,
    send,
    call,
    uploadTable: async (bytes, name = 'file.csv') =>
      (await call(uploadImportFile, { name }, bytes)).id,

    /** The status, and the code if it is a refusal, such as `503 databaseUnavailable`. */
    async outcome(endpoint, input?, bytes?) {
      const response = await send(endpoint, input, bytes);
      const body = await response.text();
      return response.ok ? String(response.status) : `${response.status} ${JSON.parse(body).code}`;
    },
  };
}
