import { expect, test } from 'vitest';
import {
  dismissMissedSearch,
  listMissedSearches,
  search,
  suggestResults,
} from '#contract/search.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { forgetMissedSearches } from './missed.ts';

test('searches that find nothing are counted by wording, name nobody, and are forgotten', async () => {
  const org = await newOrganisation();
  const pat = await org.person('Pat');
  await org.card({ title: 'Ladders' });
  const missed = async (input = {}) => (await org.admin.call(listMissedSearches, input)).items;
  const start = org.clock.now().getTime();
  const later = (days) => org.clock.set(new Date(start + days * 86_400_000).toISOString());

  for (const q of ['Café  permits', 'cafe permits!', 'ladders', 'laders', '', '?'])
    await pat.call(search, { q });
  await pat.call(search, { q: 'ladders', type: 'person' });
  await pat.call(suggestResults, { q: 'forkl' });
  later(1);
  for (const q of ['Café permits', 'forklift', 'zebra']) await pat.call(search, { q });

  const lastDay = org.clock.now().toISOString().slice(0, 10);
  expect(await missed()).toEqual([
    { id: expect.any(Number), text: 'Café permits', times: 3, lastDay },
    { id: expect.any(Number), text: 'zebra', times: 1, lastDay },
    { id: expect.any(Number), text: 'forklift', times: 1, lastDay },
  ]);
  expect((await missed({ sort: 'latest' }))[0].text).toBe('zebra');
  const [forklift, ...others] = await missed({ q: 'FORK' });
  expect(others).toEqual([]);
  await org.admin.call(dismissMissedSearch, forklift);
  expect(await org.admin.refusal(dismissMissedSearch, forklift)).toBe('notFound');

  later(90);
  await forgetMissedSearches.run(org.ctx, undefined);
  expect(
    await org.ctx.db.selectFrom('missedSearches').select(['key', 'times']).orderBy('key').execute(),
  ).toEqual([
    { key: 'cafe permits', times: 1 },
    { key: 'zebra', times: 1 },
  ]);
});
