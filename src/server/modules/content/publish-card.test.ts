import { expect, test } from 'vitest';
import { assignCard, listMyAssignments, listTeamAssignments } from '#contract/assignments.ts';
import {
  archiveCard,
  createCard,
  deleteCard,
  discardCardDraft,
  getCardDraft,
  listCardVersions,
  restoreCard,
} from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import {
  completeCard,
  getProgress,
  listCardFilters,
  listCards,
  startCard,
} from '#contract/learning.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { publish } from '#testing/outlines.ts';
import { archiveDueCards } from './change-status.ts';

const edit = (editor, card, changes) => publish(editor, card, { status: 'draft', ...changes });

test('learners keep the published version until the draft is published, and each version is frozen', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const reader = await org.person('Reader');
  const card = await org.card({ title: 'First' });
  const { id } = card;

  expect(await edit(admin, card, { title: 'Secret plan', body: '' })).toMatchObject({
    title: 'First',
    hasUnpublishedChanges: true,
  });
  expect(await reader.call(getCard, card)).toMatchObject({
    title: 'First',
    hasUnpublishedChanges: false,
  });
  expect((await reader.call(listCards, { q: 'secret' })).total).toBe(0);
  expect(await reader.refusal(getCardDraft, card)).toBe('forbidden');
  await expect(edit(admin, card, { status: 'published' })).rejects.toThrow('"field":"body"');
  expect((await admin.call(getCardDraft, { id })).fields.title).toBe('Secret plan');

  expect((await admin.call(discardCardDraft, card)).hasUnpublishedChanges).toBe(false);
  expect((await edit(admin, card, { status: 'published' })).publishedVersion).toBe(1);
  await edit(admin, card, { title: 'Second', status: 'published', changeNote: 'Renamed' });
  expect((await reader.call(getCard, { id: card.slug })).title).toBe('Second');
  expect((await admin.call(listCardVersions, card)).items).toMatchObject([
    { version: 2, change: 'minor', changeNote: 'Renamed', publishedBy: { name: 'Ada Admin' } },
    { version: 1 },
  ]);
  expect((await admin.call(getCardDraft, { id, publishedVersion: 1 })).fields.title).toBe('First');
});

test('a minor change keeps completions, and retraining asks again while keeping the record', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const [done, begun] = [await org.person('Done'), await org.person('Begun')];
  const card = await org.card({ title: 'Ladders' });
  await admin.call(assignCard, { cardId: card.id, personIds: [done.id] });
  await done.call(completeCard, card);
  await begun.call(startCard, card);

  await edit(admin, card, { body: 'A typo mended.', status: 'published' });
  expect((await done.call(getProgress, card)).state).toBe('completed');

  org.clock.set('2025-03-05T09:00:00Z');
  await edit(admin, card, { body: 'A new law.', status: 'published', change: 'retraining' });
  expect(await done.call(getProgress, card)).toMatchObject({
    state: 'in_progress',
    outdatedCompletionAt: '2025-03-03T09:00:00.000Z',
  });
  expect((await begun.call(getProgress, card)).state).toBe('not_started');
  expect([(await done.inbox())[0], await begun.inbox()]).toEqual([
    '“Ladders” has changed, and you need to take it again',
    [],
  ]);
  expect((await done.call(listCards, { progress: 'completed' })).total).toBe(1);
  expect((await done.call(listMyAssignments)).total).toBe(1);
  expect(await admin.call(assignCard, { cardId: card.id, personIds: [done.id] })).toMatchObject({
    alreadyAssigned: 1,
    alreadyCompleted: 0,
  });

  await done.call(completeCard, card);
  await begun.call(completeCard, card);
  expect((await done.call(listMyAssignments)).total).toBe(0);
  const records = await admin.call(listTeamAssignments, { people: 'everyone', sort: 'recent' });
  expect(records.items.map(({ completedAt }) => completedAt.slice(0, 10))).toEqual([
    '2025-03-05',
    '2025-03-03',
  ]);
  expect(
    await org.ctx.db
      .selectFrom('completions')
      .select(['personId', 'cardVersion'])
      .orderBy('id')
      .execute(),
  ).toEqual([
    { personId: done.id, cardVersion: 1 },
    { personId: done.id, cardVersion: 3 },
    { personId: begun.id, cardVersion: 3 },
  ]);
});

test('a card is archived when its day starts in the organisation’s zone, and can be deleted and restored', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const reader = await org.person('Reader');
  await org.set({ orgTimeZone: 'Australia/Sydney' });
  await expect(org.card({ archiveOn: '2025-03-03' })).rejects.toThrow('dateNotAfterToday');
  const card = await org.card({ archiveOn: '2025-03-05' });
  await reader.call(completeCard, card);

  const statusAt = async (instant) => {
    org.clock.set(instant);
    await archiveDueCards.run(org.ctx);
    return (await reader.call(getCard, card)).status;
  };
  expect(await statusAt('2025-03-04T12:59:59Z')).toBe('published');
  expect(await statusAt('2025-03-04T13:00:00Z')).toBe('archived');
  await admin.call(restoreCard, card);
  expect(await statusAt('2025-03-04T14:00:00Z')).toBe('published');
  expect((await edit(admin, card, { status: 'published' })).archiveOn).toBeNull();

  for (const change of [archiveCard, deleteCard])
    expect(await reader.refusal(change, card)).toBe('forbidden');
  await admin.call(deleteCard, card);
  expect(await reader.refusal(getCard, card)).toBe('cardNotAvailable');
  expect((await reader.call(listCards, { progress: 'completed' })).items).toMatchObject([
    { status: 'deleted' },
  ]);
  await expect(edit(admin, card, { status: 'published' })).rejects.toThrow('cardIsDeleted');
  expect((await admin.call(listCards, { author: 'mine' })).total).toBe(0);
  expect((await admin.call(listCards, { status: 'deleted' })).total).toBe(1);
  expect((await admin.call(restoreCard, card)).status).toBe('published');
});

test('lists filter by duration bucket, language and provider', async () => {
  const { admin } = await newOrganisation();
  for (const durationMinutes of [10, 11, 60, 61, 1440, 1441])
    await admin.call(createCard, {
      cardType: 'link',
      title: String(durationMinutes),
      url: 'https://example.com',
      status: 'published',
      durationMinutes,
      ...(durationMinutes === 60 && { language: 'de', provider: 'Acme' }),
    });
  const titles = async (filter) =>
    (await admin.call(listCards, { ...filter, sort: 'shortest' })).items
      .map(({ title }) => title)
      .join();
  const found = [];
  for (const duration of ['0-10m', '10m-1h', '1-6h', '6-24h', '24h-plus'])
    found.push(await titles({ duration }));
  expect(found).toEqual(['10', '11,60', '61', '1440', '1441']);
  expect([await titles({ language: 'de' }), await titles({ provider: 'Acme' })]).toEqual([
    '60',
    '60',
  ]);
  expect(await admin.call(listCardFilters)).toEqual({ languages: ['de'], providers: ['Acme'] });
});
