import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import * as content from '#contract/channel-content.ts';
import { createChannel, followChannel } from '#contract/channels.ts';
import { getLeaderboard } from '#contract/leaderboard.ts';
import { completeCard, listCards } from '#contract/learning.ts';
import { setLike } from '#contract/social.ts';
import { mergeSkill } from '#contract/taxonomy-editing.ts';
import { republish } from '#testing/cards.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { runWith } from '#testing/settings.ts';
import { startWebServer } from '#testing/web-server.ts';
import { matchCard } from './apply-rules.ts';
import { readFeed, readFeeds } from './read-feeds.ts';

const pages = {};
let org, cora, fay, site;
beforeAll(async () => {
  org = await newOrganisation();
  [cora, fay] = [await org.person('Cora'), await org.person('Fay')];
  site = await startWebServer(({ url }, response) =>
    response.writeHead(pages[url] ? 200 : 404).end(pages[url]),
  );
});
afterAll(() => site.stop());

async function newChannel(name) {
  const { id } = await cora.call(createChannel, { name });
  await fay.call(followChannel, { id });
  return id;
}
const posted = async (id) =>
  (await fay.call(content.listChannelCards, { id, sort: 'title' })).items.map(({ title }) => title);
const queue = async (channelId) =>
  (await cora.call(content.listCurationQueue, { channelId })).items;
const rules = async (id) => (await cora.call(content.listChannelRules, { id })).items;
const told = async (who, word) => (await who.inbox()).filter((text) => text.includes(word));
const until = (isSo) => vi.waitUntil(isSo, { timeout: 60_000, interval: 100 });

test('rules bring in earlier and new cards that are open to all, but nothing that was refused', async () => {
  const id = await newChannel('Tuned');
  const [skillId, keptId] = await org.skills(['Ropes', 'Lines']);
  const teaching = (title, more = {}) =>
    org.card({ title, skills: [{ id: skillId, level: 1 }], ...more });
  const earlier = await teaching('Earlier');
  await teaching('Limited', { audience: 'chosen', personIds: [fay.id] });

  const bySkill = { id, kind: 'skill', skillId, postsDirectly: true };
  expect(await fay.refusal(content.addChannelRule, bySkill)).toBe('forbidden');
  expect((await cora.call(content.addChannelRule, bySkill)).broughtCount).toBe(1);
  expect(await cora.refusal(content.addChannelRule, bySkill)).toBe('channelHasRule');
  await cora.call(content.addChannelRule, { id, kind: 'provider', provider: 'sail school' });

  await teaching('Later');
  const bought = await org.card({ title: 'Bought', provider: 'Sail School' });
  await until(async () => (await queue(id)).length === 1 && (await posted(id)).length === 2);
  expect(await told(fay, 'Tuned')).toEqual(['New in Tuned: “Later”']);
  const [entry] = await queue(id);
  expect(entry).toMatchObject({ card: { title: 'Bought' }, rule: { name: 'sail school' } });

  await cora.call(content.decideChannelEntries, { ids: [entry.id], isApproved: false });
  await cora.call(content.removeChannelCard, { id, cardId: earlier.id });
  for (const card of [earlier, bought]) {
    await republish(org.admin, card, () => ({ body: 'New words.' }));
    await matchCard.run(org.ctx, { cardId: card.id });
  }
  expect([await posted(id), await queue(id)]).toEqual([['Later'], []]);

  await org.admin.call(mergeSkill, { id: skillId, intoId: keptId });
  await org.card({ title: 'Merged', skills: [{ id: keptId, level: 1 }] });
  await until(async () => (await posted(id)).includes('Merged'));
  expect((await rules(id))[0]).toMatchObject({ name: 'Lines', broughtCount: 3 });
});

const rss = (...items) =>
  `<rss version="2.0"><channel><title>Harbour news</title>${items
    .map(
      ([guid, title, path = guid]) =>
        `<item><guid isPermaLink="false">${guid}</guid><title>${title}</title><link>https://example.com/${path}</link></item>`,
    )
    .join('')}</channel></rss>`;

async function feedOf(id) {
  await until(async () => !(await rules(id))[0].feed.isReading);
  return (await rules(id))[0].feed;
}

async function addFeed(id, path, postsDirectly = false) {
  const url = site.url + path;
  const rule = await cora.call(content.addChannelRule, { id, kind: 'feed', url, postsDirectly });
  await feedOf(id);
  return rule.id;
}

test('a feed’s items become link cards once, when a channel takes them', async () => {
  await runWith(org.app, { OUTGOING_ALLOWED_RANGES: '127.0.0.1' });
  const [careful, quick] = [await newChannel('Careful'), await newChannel('Quick')];
  const library = async () => (await fay.call(listCards, { provider: 'Harbour news' })).items;
  pages['/news'] = rss(['b', 'Buoys'], ['a', 'Anchors'], ['b', 'Buoys']);

  const ruleId = await addFeed(careful, '/news');
  expect((await feedOf(careful)).result).toEqual({ found: 3, added: 2, skipped: 0 });
  expect(await library()).toEqual([]);
  const waiting = await queue(careful);
  const idOf = (word) => waiting.find(({ item }) => item.title.startsWith(word)).id;
  await cora.call(content.decideChannelEntries, { ids: [idOf('Anchors')], isApproved: true });
  await cora.call(content.decideChannelEntries, { ids: [idOf('Buoys')], isApproved: false });
  expect(await library()).toMatchObject([{ title: 'Anchors', cardType: 'link' }]);

  await addFeed(quick, '/news', true);
  expect([await posted(quick), await told(fay, 'Quick')]).toEqual([['Anchors', 'Buoys'], []]);

  // One has a new address, and one a new id.
  pages['/news'] = rss(
    ['c', 'Charts'],
    ['b', 'Buoys', 'moved'],
    ['x', 'Anchors', 'a?utm_source=f'],
  );
  await readFeeds.run(org.ctx, undefined);
  await until(async () => (await posted(quick)).length > 2 && (await queue(careful)).length > 0);
  await readFeed.run(org.ctx, { ruleId });
  expect(await posted(quick)).toEqual(['Anchors', 'Buoys', 'Charts']);
  expect([(await queue(careful)).length, (await library()).length]).toEqual([1, 3]);
  expect((await feedOf(careful)).result).toEqual({ found: 3, added: 0, skipped: 0 });
  expect(await told(fay, 'Quick')).toEqual(['New in Quick: “Charts”']);

  await cora.call(content.deleteChannelRule, { id: careful, ruleId });
  expect([await posted(careful), await queue(careful)]).toEqual([['Anchors'], []]);
});

test('a feed’s card earns its curator nothing, and a link that someone posted stays theirs', async () => {
  await runWith(org.app, { OUTGOING_ALLOWED_RANGES: '127.0.0.1' });
  const [id, pat] = [await newChannel('Earning'), await org.person('Pat')];
  pages['/tides'] = rss(['ebb', 'Ebb'], ['flood', 'Flood']);
  await addFeed(id, '/tides');
  const link = { cardType: 'link', title: 'By Pat', url: 'https://example.com/flood' };
  await pat.call(createCard, { ...link, status: 'published' });
  const ids = (await queue(id)).map((entry) => entry.id);
  await cora.call(content.decideChannelEntries, { ids, isApproved: true });

  for (const card of (await fay.call(content.listChannelCards, { id })).items) {
    await fay.call(completeCard, card);
    await fay.call(setLike, { id: card.id, isLiked: true });
  }
  const pointsOf = async (person) => (await person.call(getLeaderboard)).own.points;
  expect([await pointsOf(fay), await pointsOf(pat), await pointsOf(cora)]).toEqual([20, 2, 0]);
  expect([await told(pat, 'liked'), await told(cora, 'liked')]).toEqual([['Fay liked By Pat'], []]);
});

test('followers hear of ten posts in a day, however many there are', async () => {
  await runWith(org.app, { OUTGOING_ALLOWED_RANGES: '127.0.0.1' });
  const id = await newChannel('Busy');
  pages['/busy'] = rss();
  const ruleId = await addFeed(id, '/busy', true);
  pages['/busy'] = rss(...Array.from({ length: 11 }, (_, day) => [`day-${day}`, `Day ${day}`]));
  await readFeed.run(org.ctx, { ruleId });
  expect([(await posted(id)).length, (await told(fay, 'Busy')).length]).toEqual([11, 10]);
});

test('a curator sees why a feed failed, until it works', async () => {
  const id = await newChannel('Faulty');
  const ruleId = await addFeed(id, '/faulty');
  expect((await feedOf(id)).failure.code).toMatch(/^outgoing/);
  expect(await told(cora, 'Faulty')).toEqual(['A feed of Faulty could not be read']);

  await runWith(org.app, { OUTGOING_ALLOWED_RANGES: '127.0.0.1' });
  for (const [page, code] of [
    [undefined, 'rssNotReadable'],
    ['<!doctype html><title>Home</title>', 'rssNotAFeed'],
    [Buffer.alloc(21 * 2 ** 20, ' '), 'outgoingTooLarge'],
  ]) {
    pages['/faulty'] = page;
    await readFeed.run(org.ctx, { ruleId });
    expect((await feedOf(id)).failure.code).toBe(code);
  }
  pages['/faulty'] = rss();
  await cora.call(content.readChannelFeed, { id, ruleId });
  expect(await feedOf(id)).toMatchObject({ failure: null, result: { found: 0 } });
});
