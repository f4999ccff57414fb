import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { getBootstrap } from '#contract/installation.ts';
import { newOrganisation } from './organisation.ts';

const oidOf = async ({ ctx }) =>
  (await sql`select current_schema()::regnamespace::oid as oid`.execute(ctx.db)).rows[0].oid;
const nameOf = async (org) => (await org.visitor().call(getBootstrap)).organisation?.name;

// These follow each other on purpose: their subject is what one test leaves to the next.
describe('the schema of a finished test', { shuffle: false }, () => {
  let earlier;

  test('is filled', async () => {
    const org = await newOrganisation();
    await org.set({ orgName: 'Earlier' });
    expect(await nameOf(org)).toBe('Earlier');
    earlier = {
      org,
      oid: await oidOf(org),
      personId: (await org.person('Bo')).id,
      cardId: (await org.card()).id,
    };
  });

  test('serves the next, with none of its rows, numbers or cached values', async () => {
    const org = await newOrganisation();
    expect(await oidOf(org)).toBe(earlier.oid);
    expect(await nameOf(org)).toBe('Test');
    expect(await nameOf(earlier.org)).toBeUndefined();
    expect((await org.person('Bo')).id).toBe(earlier.personId);
    expect((await org.card()).id).toBe(earlier.cardId);
    await expect(org.ctx.db.deleteFrom('cardVersions').execute()).rejects.toThrow('append-only');

    await sql`alter table people add column shoe_size int`.execute(org.ctx.db);
  });

  test('is not used again once it has been altered', async () => {
    expect(await oidOf(await newOrganisation())).not.toBe(earlier.oid);
  });
});
