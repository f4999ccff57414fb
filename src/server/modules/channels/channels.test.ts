import { beforeAll, expect, test, vi } from 'vitest';
import { archiveCard } from '#contract/authoring.ts';
import * as content from '#contract/channel-content.ts';
import * as layout from '#contract/channel-layout.ts';
import * as channels from '#contract/channels.ts';
import { setGoal } from '#contract/goals.ts';
import { createGroup, joinGroup } from '#contract/groups.ts';
import { downloadFile } from '#contract/media.ts';
import { pictureOfFile } from '#modules/files/api.ts';
import { updatePerson } from '#modules/people/api.ts';
import { republish } from '#testing/cards.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { samplePng } from '#testing/sample-files.ts';

let org, cora, ben, fay, out;
beforeAll(async () => {
  org = await newOrganisation();
  [cora, ben, fay, out] = [
    await org.person('Cora'),
    await org.person('Ben'),
    await org.person('Fay'),
    await org.person('Out'),
  ];
});

/** Cora curates it, Ben contributes and Fay follows. */
async function newChannel(name, fields = {}) {
  const { id, slug } = await cora.call(channels.createChannel, { name, ...fields });
  await cora.call(channels.setChannelMembers, { id, personIds: [ben.id], role: 'contributor' });
  await cora.call(channels.setChannelMembers, { id, personIds: [fay.id], role: 'follower' });
  return { id, slug };
}
const read = (who, id) => who.call(channels.getChannel, { id: String(id) });
const submit = (who, id, card, note?) =>
  who.call(content.submitToChannel, { id, cardId: card.id, note });
const titles = async (who, id, more = {}) =>
  (await who.call(content.listChannelCards, { id, ...more })).items.map(({ title }) => title);
const names = async (who, input) =>
  (await who.call(channels.listChannels, input)).items.map(({ name }) => name);
const told = async (who, word) => (await who.inbox()).filter((text) => text.includes(word));

test('suggestions wait, a rejection needs a reason, and submitters and followers hear', async () => {
  const { id } = await newChannel('Knots');
  const [bowline, reef] = [await org.card({ title: 'Bowline' }), await org.card({ title: 'Reef' })];
  const [first, second] = [await submit(out, id, bowline, 'Useful'), await submit(out, id, reef)];
  expect([first.state, await titles(fay, id)]).toEqual(['waiting', []]);
  expect(await fay.refusal(content.submitToChannel, { id, cardId: reef.id })).toBe(
    'channelHasCard',
  );
  expect([(await read(cora, id)).waitingCount, (await read(ben, id)).waitingCount]).toEqual([
    2,
    null,
  ]);
  expect((await cora.call(content.listCurationQueue)).items).toMatchObject([
    { card: { title: 'Bowline' }, note: 'Useful', submittedBy: { name: 'Out' } },
    { card: { title: 'Reef' } },
  ]);
  expect(await told(cora, 'suggested')).toHaveLength(2);
  expect((await ben.call(content.listCurationQueue)).total).toBe(0);
  expect(await ben.refusal(content.listCurationQueue, { channelId: id })).toBe('forbidden');

  const decide = (who, entries, isApproved, reason?) =>
    who.refusal(content.decideChannelEntries, {
      ids: entries.map((entry) => entry.id),
      isApproved,
      reason,
    });
  expect(await decide(ben, [first], true)).toBe('forbidden');
  expect(await decide(cora, [second], false)).toBe('invalidInput reason reasonNeeded');
  await decide(cora, [first], true);
  expect(await decide(cora, [first, second], true)).toBe('channelEntryDecided');
  await decide(cora, [second], false, 'It slips');

  expect(await titles(fay, id)).toEqual(['Bowline']);
  expect(await told(cora, 'suggested')).toEqual([]);
  expect(await told(fay, 'New in Knots')).toEqual(['New in Knots: “Bowline”']);
  expect(await told(out, 'Knots')).toEqual([
    'Cora turned down “Reef” for Knots',
    'Cora accepted “Bowline” for Knots',
  ]);
  expect((await out.call(content.listOwnChannelEntries)).items).toMatchObject([
    { state: 'rejected', reason: 'It slips', decidedBy: { name: 'Cora' } },
    { state: 'approved' },
  ]);

  // A contributor posts at once, but not what a curator has refused.
  expect((await submit(ben, id, await org.card())).state).toBe('approved');
  expect((await ben.call(content.listChannelsForCard, { cardId: reef.id })).items).toMatchObject([
    { name: 'Knots', standing: 'suggest' },
  ]);
  const again = await submit(ben, id, reef);
  expect(await out.refusal(content.withdrawChannelEntry, again)).toBe('notFound');
  await ben.call(content.withdrawChannelEntry, again);
  expect([again.state, (await read(cora, id)).waitingCount]).toEqual(['waiting', 0]);

  const removal = { id, cardId: bowline.id, reason: 'Outdated' };
  expect(await ben.refusal(content.removeChannelCard, removal)).toBe('forbidden');
  await cora.call(content.removeChannelCard, removal);
  expect([await titles(fay, id), await told(fay, 'Bowline')]).toEqual([['A lesson'], []]);
  expect(await told(out, 'took')).toEqual(['Cora took “Bowline” out of Knots']);
});

test('a channel can refuse suggestions, and takes only what is published', async () => {
  const { id } = await newChannel('Closed', { takesSuggestions: false });
  const refusal = async (who, fields) =>
    who.refusal(content.submitToChannel, { id, cardId: (await org.card(fields)).id });
  expect(await refusal(fay, {})).toBe('channelTakesNoSuggestions');
  expect(await refusal(org.admin, { status: 'draft' })).toBe('channelCardNotListed');
  expect(await refusal(ben, { audience: 'chosen', personIds: [fay.id] })).toBe('cardNoAccess');
});

test('nothing tells an outsider of a private channel, even one who was in it', async () => {
  const file = await cora.uploadFile(samplePng(), 'cover.png');
  const cover = await pictureOfFile(org.ctx, file.id);
  const { id, slug } = await newChannel('Secret', { isPrivate: true, cover });
  const card = await org.card();
  await submit(cora, id, card);
  await submit(fay, id, await org.card());
  const group = await cora.call(createGroup, { name: 'Crew', access: 'open' });
  await cora.call(channels.addGroupChannel, { id, groupId: group.id });

  const traces = async (who) => [
    (await who.call(channels.listChannels, { q: 'secret' })).total,
    (await who.call(channels.listChannels, { filter: 'group', id: group.id })).total,
    (await who.call(content.listChannelsForCard, { cardId: card.id, q: 'secret' })).total,
    (await who.call(content.listOwnChannelEntries, { state: 'waiting' })).total,
    (await told(who, 'Secret')).length,
    (await who.send(downloadFile, { id: file.id })).statusCode,
  ];
  expect(await traces(fay)).toEqual([1, 1, 1, 1, 2, 200]);
  await cora.call(channels.removeChannelMember, { id, personId: fay.id });
  for (const who of [fay, out]) expect(await traces(who)).toEqual([0, 0, 0, 0, 0, 404]);

  for (const [endpoint, input] of [
    [channels.getChannel, { id: slug }],
    [channels.getChannel, { id: 'no-such-channel' }],
    [channels.followChannel, { id }],
    [channels.listChannelMembers, { id }],
    [channels.deleteChannel, { id }],
    [content.listChannelCards, { id }],
    [content.listChannelRules, { id }],
    [content.listCurationQueue, { channelId: id }],
    [content.submitToChannel, { id, cardId: card.id }],
    [layout.getChannelLayout, { id }],
  ])
    expect([endpoint.name, await out.refusal(endpoint, input)]).toEqual([
      endpoint.name,
      'channelNotAvailable',
    ]);

  await cora.call(channels.deleteChannel, { id });
  expect([await names(org.admin, { q: 'secret' }), await told(ben, 'Secret')]).toEqual([[], []]);
});

test('a card in a channel is opened to nobody by being there', async () => {
  const { id } = await newChannel('Mixed');
  const [skillId] = await org.skills(['Rigging']);
  const limited = { audience: 'chosen', personIds: [ben.id, fay.id] };
  const hidden = await org.card({
    title: 'Hidden',
    skills: [{ id: skillId, level: 1 }],
    ...limited,
  });
  expect(await fay.refusal(content.submitToChannel, { id, cardId: hidden.id })).toBe(
    'channelCuratorsShutOut',
  );
  await out.call(channels.followChannel, { id });
  await submit(ben, id, hidden);

  const seen = async (who) => {
    const { cardsCount, skills, topContributors } = await read(who, id);
    const bySkill = await names(who, { filter: 'skill', id: skillId });
    const lists = [
      skills,
      topContributors,
      bySkill,
      await titles(who, id),
      await told(who, 'Hidden'),
    ];
    return [cardsCount, ...lists.map(({ length }) => length)];
  };
  expect(await seen(fay)).toEqual([1, 1, 1, 1, 1, 1]);
  for (const who of [out, cora]) expect(await seen(who)).toEqual([0, 0, 0, 0, 0, 0]);
  const decided = { channelId: id, state: 'approved' };
  expect((await cora.call(content.listCurationQueue, decided)).total).toBe(0);

  await republish(org.admin, hidden, () => ({ personIds: [ben.id] }));
  expect(await seen(fay)).toEqual([0, 0, 0, 0, 0, 0]);
  await org.admin.call(archiveCard, hidden);
  expect(await titles(ben, id)).toEqual([]);
});

test('a channel always keeps a curator', async () => {
  const [lea, heir] = [await org.person('Lea'), await org.person('Heir')];
  const { id } = await lea.call(channels.createChannel, { name: 'Inherited' });
  const set = (person, role) =>
    lea.refusal(channels.setChannelMembers, { id, personIds: [person.id], role });
  expect([
    await lea.refusal(channels.unfollowChannel, { id }),
    await set(lea, 'follower'),
    await org.admin.refusal(channels.removeChannelMember, { id, personId: lea.id }),
  ]).toEqual(Array(3).fill('channelNeedsCurator'));

  await set(heir, 'contributor');
  await fay.call(channels.followChannel, { id });
  expect((await fay.call(channels.listChannelMembers, { id })).total).toBe(2);
  expect((await lea.call(channels.listChannelMembers, { id })).total).toBe(3);

  await updatePerson(org.ctx, lea.id, { status: 'left' });
  expect(await read(fay, id)).toMatchObject({ curators: [{ id: heir.id }], followersCount: 2 });
  expect(await told(heir, 'Inherited')).toEqual(['You are now a curator of the channel Inherited']);
  await updatePerson(org.ctx, heir.id, { status: 'left' });
  expect((await read(fay, id)).curators).toMatchObject([{ id: org.admin.id }]);

  await updatePerson(org.ctx, lea.id, { status: 'active' });
  await vi.waitUntil(async () => (await read(fay, id)).followersCount === 3, { timeout: 60_000 });
  expect((await read(fay, id)).curators).toHaveLength(2);
});

test('tabs and sections keep their addresses, and picks that their editor cannot see', async () => {
  const { id } = await newChannel('Arranged');
  const cards = [
    await org.card({ title: 'One' }),
    await org.card({ title: 'Two', cardType: 'link', url: 'https://example.com/two' }),
    await org.card({ title: 'Three', audience: 'chosen', personIds: [fay.id] }),
  ];
  for (const card of cards) await submit(org.admin, id, card);
  const [one, two, three] = cards.map((card) => card.id);
  const home = { sections: [{ id: 1, source: 'latest', cardType: 'link' }] };
  const tab = (name, cardIds, more = {}) => ({
    name,
    key: more.key,
    sections: [{ id: more.id, source: 'picked', cardIds }],
  });

  const { tabs } = await org.admin.call(layout.saveChannelLayout, {
    id,
    version: 1,
    tabs: [home, tab('Edit', [one, three, two]), tab('安全', [])],
  });
  expect(tabs.map(({ key }) => key)).toEqual(['home', 'edit-2', 'tab']);
  expect(await titles(fay, id, { sectionId: 1 })).toEqual(['Two']);
  expect(await titles(fay, id, { sectionId: 2 })).toEqual(['One', 'Three', 'Two']);
  const edited = await cora.call(layout.getChannelLayout, { id });
  expect(edited.tabs[1].sections[0].cards.map(({ name }) => name)).toEqual(['One', 'Two']);

  const save = (who, version, ...more) =>
    who.refusal(layout.saveChannelLayout, { id, version, tabs: [home, ...more] });
  expect([
    await save(ben, 2),
    await save(cora, 1),
    await save(cora, 2, tab('', [])),
    await save(cora, 2, tab('Same', []), tab('same', [])),
    await save(cora, 2, tab('Any', [three])),
    await save(cora, 2, tab('Renamed', [two], { key: 'edit-2', id: 2 })),
  ]).toEqual([
    'forbidden',
    'editConflict',
    'invalidInput tabs.1.name required',
    'invalidInput tabs.2.name repeated',
    'invalidInput tabs.1.sections.0.cardIds unknownItem',
    'not refused',
  ]);
  expect((await read(fay, id)).tabs[1]).toMatchObject({ key: 'edit-2', name: 'Renamed' });
  expect(await titles(fay, id, { sectionId: 2 })).toEqual(['Two', 'Three']);
  expect(await fay.refusal(content.listChannelCards, { id, sectionId: 3 })).toBe('notFound');

  const saveLink = (url) =>
    cora.refusal(layout.saveChannelWidgets, {
      id,
      version: 3,
      widgets: [{ kind: 'links', title: 'More', links: [{ label: 'Site', url }] }],
    });
  expect(await saveLink('mailto:cora@example.com')).toBe('invalidInput widgets.0.links.0.url url');
  await saveLink('https://example.com');
  expect((await read(fay, id)).widgets).toMatchObject([{ title: 'More' }]);
});

test('suggested channels have content, are not followed, and follow one’s groups and goals', async () => {
  const [, , listed] = [
    await newChannel('Sail empty'),
    await submit(cora, (await newChannel('Sail any')).id, await org.card()),
    await newChannel('Sail listed'),
  ];
  await submit(cora, listed.id, await org.card());
  const { id: groupId } = await cora.call(createGroup, { name: 'Sailors', access: 'open' });
  await out.call(joinGroup, { id: groupId });
  const listing = { id: listed.id, groupId };
  expect(await out.refusal(channels.addGroupChannel, listing)).toBe('forbidden');
  const suggested = () => names(out, { filter: 'suggested', q: 'sail' });
  expect(await suggested()).toEqual(['Sail any', 'Sail listed']);
  await cora.call(channels.addGroupChannel, listing);
  expect(await suggested()).toEqual(['Sail listed', 'Sail any']);

  const [skillId] = await org.skills(['Tacking']);
  const taught = await org.card({ skills: [{ id: skillId, level: 1 }] });
  await submit(cora, (await newChannel('Sail goal')).id, taught);
  await out.call(setGoal, { skillId, level: 1 });
  expect(await suggested()).toEqual(['Sail listed', 'Sail goal', 'Sail any']);

  await out.call(channels.followChannel, listed);
  expect(await suggested()).toEqual(['Sail goal', 'Sail any']);
  expect(await names(out, { filter: 'following', q: 'sail' })).toEqual(['Sail listed']);
});
