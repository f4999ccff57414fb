import * as contract from '#contract/installation.ts';
import { signInBrowser } from '#modules/identity/api.ts';
import { fromNow } from '#platform/clock.ts';
import { installationRoute } from '#platform/http/route.ts';
import { publicUrl } from '#platform/own-urls.ts';
import { found } from '#platform/problem.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { createWithAdministrator } from './create-organisation.ts';
import type { Installation } from './installation.ts';
import { loadSampleOrganisation } from './load-sample.ts';

/** The link that claims an empty installation. It lasts a day, and ends when any organisation is made. */
export async function createWelcomeLink({ db, clock, services }: Installation): Promise<string> {
  const token = newToken();
  await db
    .insertInto('welcomeTokens')
    .values({ tokenHash: hashToken(token), expiresAt: fromNow(clock, 1, 'days') })
    .execute();
  return new URL(`/welcome#${token}`, publicUrl(services.config)).href;
}

export function welcomeRoutes(installation: Installation) {
  async function checkToken(token: string) {
    const { db, clock } = installation;
    const match = db
      .selectFrom('welcomeTokens')
      .selectAll()
      .where('tokenHash', '=', hashToken(token))
      .where('expiresAt', '>', clock.now());
    found(await match.executeTakeFirst(), 'welcomeLinkInvalid');
  }

  return [
    installationRoute(
      contract.setUpOrganisation,
      async (_, { token, name, timeZone, ...administrator }, exchange) => {
        await checkToken(token);
        const { ctx, administratorId } = await createWithAdministrator(
          installation,
          { name, timeZone, mustBeFirst: true },
          administrator,
        );
        await signInBrowser(ctx, administratorId, exchange);
      },
    ),

    installationRoute(contract.loadSample, async (_, { token }) => {
      await checkToken(token);
      await loadSampleOrganisation(installation);
    }),
  ];
}
