import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { assignCard, listMyAssignments } from '#contract/assignments.ts';
import { archiveCard, createCard, updateCard } from '#contract/authoring.ts';
import { getCard, getPublicCard } from '#contract/content.ts';
import { createGroup, joinGroup, leaveGroup } from '#contract/groups.ts';
import { completeCard, listCards } from '#contract/learning.ts';
import { downloadFile } from '#contract/media.ts';
import { search } from '#contract/search.ts';
import { listSharedCards, shareCard } from '#contract/sharing.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { samplePdf, samplePng } from '#testing/sample-files.ts';
import { isListedFor, isListedForAll, isOpenTo } from './policy.ts';

const mayDownload = async (caller, file) =>
  (await caller.send(downloadFile, file)).statusCode === 200;

test('a card for chosen groups and people is closed to others in lists, pages, files, sharing and assigning', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const [member, named, outsider] = [
    await org.person('Member'),
    await org.person('Named'),
    await org.person('Outsider'),
  ];
  const [crew, all] = [
    await admin.call(createGroup, { name: 'Crew', access: 'open' }),
    await admin.call(createGroup, { name: 'All', access: 'open' }),
  ];
  await member.call(joinGroup, crew);
  for (const person of [member, outsider]) await person.call(joinGroup, all);

  await expect(org.card({ audience: 'chosen' })).rejects.toThrow('nobodyChosen');
  const file = await admin.uploadFile(samplePdf(), 'plan.pdf');
  const card = await org.card({
    cardType: 'file',
    attachment: { fileId: file.id },
    audience: 'chosen',
    groupIds: [crew.id],
    personIds: [named.id],
  });
  const reach = async (person) => [
    await person.refusal(getCard, card),
    (await person.call(listCards)).total,
    await mayDownload(person, file),
  ];
  const [open, closed] = [
    ['not refused', 1, true],
    ['cardNoAccess', 0, false],
  ];
  expect([await reach(member), await reach(named), await reach(outsider)]).toEqual([
    open,
    open,
    closed,
  ]);
  expect(await outsider.refusal(completeCard, card)).toBe('cardNoAccess');

  await admin.call(shareCard, { cardId: card.id, groupIds: [all.id] });
  expect([(await member.inbox()).length, (await outsider.inbox()).length]).toEqual([1, 0]);
  expect((await outsider.call(listSharedCards, all)).total).toBe(0);
  expect(
    await admin.refusal(assignCard, { cardId: card.id, personIds: [member.id, outsider.id] }),
  ).toBe('outsideAudience');

  await admin.call(assignCard, { cardId: card.id, personIds: [member.id] });
  await member.call(leaveGroup, crew);
  expect([await reach(member), (await member.call(listMyAssignments)).total]).toEqual([closed, 0]);
});

test('every form of the rule for who may open a card gives the same answer', async () => {
  const org = await newOrganisation();
  const people = [];
  for (const name of ['Author', 'Named', 'Member', 'Former', 'Outsider'])
    people.push(await org.person(name));
  const [author, named, member, former] = people;
  const crew = await org.admin.call(createGroup, { name: 'Crew', access: 'open' });
  for (const person of [member, former]) await person.call(joinGroup, crew);
  await former.call(leaveGroup, crew);
  const audiences = {
    all: {},
    named: { audience: 'chosen', personIds: [named.id] },
    crew: { audience: 'chosen', groupIds: [crew.id] },
  };
  for (const [name, audience] of Object.entries(audiences))
    for (const status of ['published', 'draft', 'archived']) {
      const fields = {
        cardType: 'article',
        title: `Knots ${name} ${status}`,
        body: 'Text.',
        ...audience,
      };
      const card = await author.call(createCard, {
        ...fields,
        status: status === 'draft' ? status : 'published',
      });
      if (status === 'archived') await author.call(archiveCard, card);
    }

  const titlesOf = ({ items }) => items.map(({ title }) => title).toSorted();
  const meeting = async (condition) =>
    titlesOf({
      items: await org.ctx.db
        .selectFrom('cards as card')
        .select('title')
        .where(condition)
        .execute(),
    });
  const expected = [['all', 'crew', 'named'], ['all', 'named'], ['all', 'crew'], ['all'], ['all']];
  for (const [index, person] of people.entries()) {
    const titles = expected[index].map((name) => `Knots ${name} published`);
    expect([
      await meeting(sql`${isOpenTo(person.id)} and status = 'published'`),
      await meeting(isListedFor(person.id)),
      titlesOf(await person.call(listCards)),
      titlesOf(await person.call(search, { q: 'knots' })),
    ]).toEqual([titles, titles, titles, titles]);
  }
  expect(await meeting(isListedForAll)).toEqual(['Knots all published']);
});

test('learners get the files of the published version only, and nobody publishes another’s file', async () => {
  const org = await newOrganisation();
  const [author, reader] = [await org.person('Author'), await org.person('Reader')];
  const [first, second] = [
    await author.uploadFile(samplePng(), 'a.png'),
    await author.uploadFile(samplePng(), 'b.png'),
  ];
  const showing = ({ url }) => ({
    cardType: 'article',
    title: 'Pictures',
    body: `<p><img src="${url}"></p>`,
  });
  expect(await reader.refusal(createCard, showing(first))).toBe('fileNotAvailable');

  const { id } = await author.call(createCard, { ...showing(first), status: 'published' });
  await author.call(updateCard, { ...showing(second), id, version: 1 });
  const readable = async (person) => [
    await mayDownload(person, first),
    await mayDownload(person, second),
  ];
  expect([await readable(reader), await readable(org.admin)]).toEqual([
    [true, false],
    [true, true],
  ]);
  await org.admin.call(updateCard, { ...showing(second), id, version: 2, status: 'published' });
  expect([await readable(reader), await readable(org.admin)]).toEqual([
    [false, true],
    [true, true],
  ]);
});

test('visitors get a public card and its files by slug, while it is published and the setting is on', async () => {
  const org = await newOrganisation();
  const visitor = org.visitor();
  const file = await org.admin.uploadFile(samplePdf(), 'guide.pdf');
  const fields = { cardType: 'file', attachment: { fileId: file.id }, audience: 'public' };
  await expect(org.card(fields)).rejects.toThrow('cannotBePublic');
  await org.set({ arePublicCardsAllowed: true });
  const [card, internal] = [await org.card(fields), await org.card()];
  const reach = async () => [
    await visitor.refusal(getPublicCard, { id: card.slug }),
    await mayDownload(visitor, file),
  ];

  expect(await reach()).toEqual(['not refused', true]);
  expect(await visitor.call(getPublicCard, { id: card.slug })).not.toHaveProperty('author');
  for (const id of [card.id, internal.slug])
    expect(await visitor.refusal(getPublicCard, { id })).toBe('cardNotAvailable');
  await org.set({ arePublicCardsAllowed: false });
  expect(await reach()).toEqual(['featureOff', false]);
  await org.set({ arePublicCardsAllowed: true });
  await org.admin.call(archiveCard, card);
  expect(await reach()).toEqual(['cardNotAvailable', false]);
});
