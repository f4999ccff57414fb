import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { search } from '#contract/search.ts';
import { createSkill } from '#modules/skills/api.ts';
import { transaction } from '#platform/context.ts';
import { republish } from '#testing/cards.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { titlesFound } from '#testing/search.ts';
import { currentIndex, pruneChanges } from './keep-current.ts';

let org;
beforeAll(async () => {
  org = await newOrganisation();
  await currentIndex(org.ctx);
});

const addSkill = (ctx, name) =>
  createSkill(ctx, {
    name,
    description: '',
    alternativeLabels: [],
    categoryIds: [],
    broaderIds: [],
    relatedIds: [],
  });

test('an edit replaces what was found before, for everyone who asks at once', async () => {
  const card = await org.card({ title: 'Almond' });
  expect(await titlesFound(org.admin, 'almond')).toEqual(['Almond']);
  await republish(org.admin, card, () => ({ title: 'Pistachio' }));
  const asked = ['pistachio', 'almond', 'pistachio'].map((q) => titlesFound(org.admin, q));
  expect(await Promise.all(asked)).toEqual([['Pistachio'], [], ['Pistachio']]);
});

test.skipIf(!process.env.TRELLIS_TEST_DATABASE_URL)(
  'on PostgreSQL, a change that commits after a later one is not missed',
  async () => {
    await transaction(org.ctx, async (slow) => {
      await addSkill(slow, 'Juggling slowly');
      await org.card({ title: 'Juggling quickly' });
      expect(await titlesFound(org.admin, 'juggling')).toEqual(['Juggling quickly']);
    });
    expect(await titlesFound(org.admin, 'juggling')).toHaveLength(2);
  },
);

test('an index that is mostly replaced entries is built afresh, whole', async () => {
  await org.skills(Array.from({ length: 1001 }, (_, n) => `Stitch ${n}`));
  const before = await currentIndex(org.ctx);
  for (let round = 0; round < 3; round += 1) {
    await sql`update skills set version = version + 1`.execute(org.ctx.db);
    await currentIndex(org.ctx);
  }
  expect(await currentIndex(org.ctx)).not.toBe(before);
  expect((await org.admin.call(search, { q: 'stitch' })).total).toBe(1001);
});

test('only changes that no index can still need are pruned', async () => {
  await sql`update search_changes set made_at = now() - interval '6 days'`.execute(org.ctx.db);
  await org.card({ title: 'Cashew' });
  await pruneChanges.run(org.ctx, undefined);
  const left = await org.ctx.db.selectFrom('searchChanges').select('source').distinct().execute();
  expect(left).toEqual([{ source: 'cards' }]);
  expect(await titlesFound(org.admin, 'cashew')).toEqual(['Cashew']);
});
