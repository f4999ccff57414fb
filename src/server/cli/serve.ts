import { publicUrl } from '#platform/config.ts';
import { createContentOrigin } from '../app/content-origin.ts';
import { createHttpServer } from '../app/http.ts';
import type { Installation } from '../app/installation.ts';
import { loadSampleOrganisation } from '../app/load-sample.ts';
import { createWelcomeLink } from '../app/welcome.ts';
import { listen } from './listen.ts';
import { withInstallation } from './open.ts';
import { print, tell } from './terminal.ts';

const graceMs = 10_000;

export function serve({ demo = false }: { demo?: boolean }): Promise<void> {
  // The handlers stay, because Ctrl-C reaches us twice when a launcher passes it on.
  const stopRequested = new Promise<string>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve(signal));
  });

  return withInstallation('server', async (installation) => {
    const { config } = installation.services;
    if (demo) await addSample(installation);

    const application = await createHttpServer(installation);
    const content = await createContentOrigin(installation);
    async function close() {
      const cutOff = setTimeout(() => {
        for (const { server } of [application, content]) server.closeAllConnections();
      }, graceMs);
      await Promise.all([application.close(), content.close()]);
      clearTimeout(cutOff);
    }
    await listen(config, application, content).catch(async (error: unknown) => {
      await close();
      throw error;
    });

    const organisations = await installation.organisations();
    const link = organisations.length === 0 ? await createWelcomeLink(installation) : undefined;
    const welcome = link
      ? `\nThis installation is empty. Set it up with this one-time link:\n${link}`
      : '';
    print(`Trellis is running at ${publicUrl(config).origin}${welcome}`);
    if (organisations.some(({ isSample }) => isSample))
      tell(
        'Anyone who can reach the sample organisation can sign in to it. Keep real data out of it.',
      );

    installation.log.info({ signal: await stopRequested }, 'shutting down');
    await close();
  });
}

async function addSample(installation: Installation): Promise<void> {
  const organisations = await installation.organisations();
  if (organisations.length === 0) {
    tell('Loading the sample organisation ...');
    await loadSampleOrganisation(installation);
  } else if (!organisations.some(({ isSample }) => isSample)) {
    tell(
      'This installation is not empty, so --demo adds nothing. Set DATA_DIR to a new folder to see the sample.',
    );
  }
}
