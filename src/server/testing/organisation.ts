import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { createCard } from '#contract/content.ts';
import type { InputOf } from '#contract/endpoint.ts';
import { storeImportFile } from '#modules/files/api.ts';
import { startSession } from '#modules/identity/api.ts';
import { createPerson, importPeople } from '#modules/people/api.ts';
import { idsByExternalId, saveSkills } from '#modules/skills/api.ts';
import { createOrganisation } from '../app/create-organisation.ts';
import { sharedApp, startOfTest, type App } from './app.ts';
import { createClient } from './client.ts';

/** A new organisation with one organisation admin, and ways to fill it. */
export async function newOrganisation(ownApp?: App) {
  const app = ownApp ?? (await sharedApp());
  app.clock.set(startOfTest);
  const host = `${randomUUID()}.test`;
  const { ctx, result: adminId } = await createOrganisation(
    app.installation,
    { name: 'Test', host },
    (trx) =>
      createPerson(trx, {
        firstName: 'Ada',
        lastName: 'Admin',
        email: 'ada@example.com',
        role: 'org_admin',
      }),
  );

  const signedIn = async (id: number) => ({
    id,
    ...createClient(app.server, host, (await startSession(ctx, id, '127.0.0.1')).token),
  });
  const admin = await signedIn(adminId);

  return {
    app,
    host,
    /** May do anything. */
    ctx,
    clock: app.clock,
    admin,
    visitor: () => createClient(app.server, host),

    /** Adds someone, signed in. Their address is their name at example.com. */
    async person(name: string, role?: Parameters<typeof createPerson>[1]['role']) {
      return signedIn(
        await createPerson(ctx, {
          firstName: name,
          lastName: '',
          email: `${name.toLowerCase()}@example.com`,
          role,
        }),
      );
    },

    async employee(employeeId: string) {
      return signedIn(
        (
          await ctx.db
            .selectFrom('people')
            .select('id')
            .where('employeeId', '=', employeeId)
            .executeTakeFirstOrThrow()
        ).id,
      );
    },

    async importPeople(content: string | Uint8Array, options?: Parameters<typeof importPeople>[2]) {
      const file = await storeImportFile(ctx, 'people.csv', {
        content: Readable.from([Buffer.from(content)]),
        declaredSize: undefined,
      });
      return importPeople(ctx, file, options);
    },

    /** Returns their ids, in order. */
    async skills(names: string[], related: [string, string][] = []) {
      const skills = names.map((name) => ({
        externalId: name,
        name,
        description: '',
        alternativeLabels: [],
      }));
      await saveSkills(ctx, {
        source: null,
        categories: [],
        skills,
        broader: [],
        related: related.map(([from, to]) => ({ from, to })),
      });
      const ids = await idsByExternalId(ctx, 'skills');
      return names.map((name) => ids.get(name) ?? 0);
    },

    card: (fields: Partial<InputOf<typeof createCard>> = {}) =>
      admin.call(createCard, {
        cardType: 'article',
        title: 'A lesson',
        body: 'Some text.',
        status: 'published',
        ...fields,
      }),
  };
}
