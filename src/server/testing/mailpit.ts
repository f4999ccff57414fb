import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { scratchFolder } from './scratch.ts';
import { freePorts } from './servers.ts';

/** Tests of sending skip themselves without Mailpit on the PATH. */
export const hasMailpit = spawnSync('mailpit', ['--help']).status === 0;

/** A real mail server on loopback, which keeps its mail when it is stopped. It refuses any address that starts with `zz`. */
export async function startMailpit() {
  const [smtpPort, httpPort] = await freePorts(2);
  const api = (path: string, init?: RequestInit) =>
    fetch(`http://127.0.0.1:${httpPort}/api/v1/${path}`, init);
  const args = [
    `--smtp=127.0.0.1:${smtpPort}`,
    `--listen=127.0.0.1:${httpPort}`,
    `--database=${join(scratchFolder(), 'mail.db')}`,
    '--smtp-allowed-recipients=^([^z]|z[^z])',
    '--enable-chaos',
    '--disable-version-check',
    '--smtp-disable-rdns',
  ];
  let child: ReturnType<typeof spawn>;

  async function start() {
    child = spawn('mailpit', args, { stdio: 'ignore' });
    while (!(await api('messages').catch(() => undefined))?.ok) {
      if (child.exitCode !== null) throw new Error('Mailpit did not start.');
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  await start();

  return {
    url: `smtp://127.0.0.1:${smtpPort}`,
    start,

    async stop() {
      if (child.exitCode === null && child.signalCode === null && child.kill())
        await once(child, 'exit');
    },

    clear: () => api('messages', { method: 'DELETE' }),

    /** Answers every recipient with this code, or with none as usual. */
    answerWith: (code?: number) =>
      api('chaos', {
        method: 'PUT',
        body: JSON.stringify({
          Recipient: { ErrorCode: code ?? 451, Probability: code ? 100 : 0 },
        }),
      }),

    /** Oldest first. */
    async received() {
      const { messages } = await (await api('messages?limit=500')).json();
      return Promise.all(
        messages.toReversed().map(async ({ ID }) => ({
          ...(await (await api(`message/${ID}`)).json()),
          headers: await (await api(`message/${ID}/headers`)).json(),
          part: async (id: string) => (await api(`message/${ID}/part/${id}`)).text(),
        })),
      );
    },
  };
}
