import { beforeAll, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { getMe } from '#contract/identity.ts';
import { getCardViews, recordImpressions } from '#contract/impressions.ts';
import { fromNow } from '#platform/clock.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org, ann;
beforeAll(async () => {
  org = await newOrganisation();
  ann = await org.person('Ann');
});

const group = (viewType, ...ids) => ({
  view_type: viewType,
  entities: ids.map((id) => ({ entity_id: id, entity_type: 'card' })),
});
const today = async ({ id }) => (await org.admin.call(getCardViews, { id })).days.at(-1);

test('views are counted by day, only for cards that the caller may open', async () => {
  const open = await org.card();
  const closed = await org.card({ audience: 'chosen', personIds: [org.admin.id] });
  const impressions = [
    group('tile', open.id, open.id, closed.id, 999_999),
    group('listview', open.id),
    group('standalone', open.id, closed.id),
  ];
  for (const person of [ann, ann, org.admin]) await person.call(recordImpressions, { impressions });

  expect(await today(open)).toMatchObject({ opened: 2, listed: 4 });
  expect(await today(closed)).toMatchObject({ opened: 0, listed: 0 });
  expect(await ann.refusal(getCardViews, open)).toBe('forbidden');
});

test('a page whose session has ended or changed is not refused, and counts nothing', async () => {
  const card = await org.card();
  const input = { impressions: [group('standalone', card.id)] };
  const acting = await org.signedIn(org.admin.id);
  await acting.call(startActing, { personId: ann.id, type: 'impersonation' });

  expect([
    await org.visitor().refusal(recordImpressions, input),
    await acting.refusal(recordImpressions, input),
    await ann.refusal(recordImpressions, input, { 'x-csrf-token': 'of an earlier session' }),
    await ann.refusal(recordImpressions, { ...input, viewerId: org.admin.id }),
  ]).toEqual(Array(4).fill('not refused'));
  expect((await today(card)).opened).toBe(0);
});

test('sending them does not put off the idle timeout', async () => {
  await org.set({ web_session_timeout: 10 });
  org.clock.set(fromNow(org.clock, 8, 'minutes').toISOString());
  await ann.call(recordImpressions, { impressions: [] });
  await org.admin.call(getMe);
  org.clock.set(fromNow(org.clock, 3, 'minutes').toISOString());
  expect(await ann.refusal(getMe)).toBe('signInRequired');
  expect(await org.admin.refusal(getMe)).toBe('not refused');
});
