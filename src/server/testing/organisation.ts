import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import type { InputOf } from '#contract/endpoint.ts';
import { listOutbox, readMail } from '#contract/notifications.ts';
import type { SettingValue } from '#contract/org.ts';
import { storeImportFile } from '#modules/files/api.ts';
import { hashPassword, setPassword, startSession } from '#modules/identity/api.ts';
import { updateSettings } from '#modules/org/api.ts';
import { createPerson, importPeople } from '#modules/people/api.ts';
import { idsByExternalId, saveSkills } from '#modules/skills/api.ts';
import { sharedApp, startOfTest, type App } from './app.ts';
import { createClient } from './client.ts';
import { create, createOrReuse } from './reuse.ts';

export const testPassword = 'a password for tests';
let passwordHash: Promise<string> | undefined;

/** A new organisation with one organisation admin, and ways to fill it. Made inside a test, it ends with that test. */
export async function newOrganisation(ownApp?: App) {
  const app = ownApp ?? (await sharedApp());
  app.clock.set(startOfTest);
  const { ctx, adminId } = await (ownApp ? create(ownApp) : createOrReuse(app));
  const host = ctx.org.host ?? '';

  const signedIn = async (id: number) => ({
    id,
    ...createClient(
      app.server,
      host,
      (await startSession(ctx, id, { address: '127.0.0.1' })).token,
    ),
  });
  const admin = await signedIn(adminId);

  return {
    app,
    host,
    /** May do anything. */
    ctx,
    clock: app.clock,
    admin,
    /** A new session for someone. */
    signedIn,
    visitor: (address?: string) => createClient(app.server, host, '', address),

    set: (values: Record<string, SettingValue>) =>
      updateSettings(
        ctx,
        Object.entries(values).map(([key, value]) => ({ key, value })),
      ),

    /** Gives someone `testPassword`. It ends their sessions. */
    givePassword: async (id: number) =>
      setPassword(ctx, id, await (passwordHash ??= hashPassword(testPassword))),

    /** Waits for the outbox to hold this many mails to an address, and returns the latest with its link. */
    async mailTo(address: string, count = 1) {
      const find = () => admin.call(listOutbox, { q: address, state: 'kept' });
      await vi.waitUntil(async () => (await find()).total >= count, { timeout: 60_000 });
      const mail = await admin.call(readMail, { id: (await find()).items[0]?.id });
      const [url = ''] = /http\S+/.exec(mail.text) ?? [];
      return { ...mail, url, token: url.split(/[/#]/).at(-1) };
    },

    /** Adds someone, signed in. Their address is their name at example.com. */
    person: async (name: string, role?: Parameters<typeof createPerson>[1]['role']) => {
      return signedIn(
        await createPerson(ctx, {
          firstName: name,
          lastName: '',
          email: `${name.toLowerCase()}@example.com`,
          role,
        }),
      );
    },

    employee: async (employeeId: string) => {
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

    importPeople: async (
      content: string | Uint8Array,
      options?: Parameters<typeof importPeople>[2],
    ) => {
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
