import { expect, test } from 'vitest';
import { createGroup, joinGroup } from '#contract/groups.ts';
import {
  listGivenShares,
  listReceivedShares,
  listSharePeople,
  previewShare,
  shareCard,
  unshareCard,
  withdrawShare,
} from '#contract/sharing.ts';
import { limits } from '#rules/limits.ts';
import { newOrganisation } from '#testing/organisation.ts';

const received = async (person) => (await person.call(listReceivedShares)).items;

test('a share reaches each person once, gives no access, and can be taken back', async () => {
  const org = await newOrganisation();
  await org.importPeople('id,name,manager\n1,Lead,\n2,Ann,1\n3,Bo,2\n4,Cy,\n');
  const [lead, ann, bo, cy] = await Promise.all(['1', '2', '3', '4'].map((id) => org.employee(id)));
  const cardId = (await org.card({ title: 'Knots' })).id;
  const { id: groupId } = await lead.call(createGroup, { name: 'Sailors', access: 'open' });
  await ann.call(joinGroup, { id: groupId });
  expect((await lead.call(listSharePeople, { reports: 'line' })).items).toMatchObject([
    { name: 'Ann' },
  ]);

  const request = {
    cardId,
    groupIds: [groupId],
    personIds: [ann.id, lead.id],
    reports: 'all',
    message: 'Handy',
  };
  expect(await lead.call(previewShare, { ...request, show: 'told' })).toMatchObject({
    told: 2,
    people: [{ name: 'Ann' }, { name: 'Bo' }],
  });
  expect(await received(ann)).toEqual([]);
  expect(await lead.call(shareCard, request)).toEqual({ shared: 1, alreadyShared: 0, people: 2 });
  expect(await lead.call(previewShare, request)).toMatchObject({ told: 0, alreadyTold: 2 });
  expect(await lead.call(shareCard, request)).toEqual({ shared: 0, alreadyShared: 1, people: 0 });
  expect(await ann.inbox()).toEqual(['Lead shared “Knots” with you']);
  expect(await received(ann)).toMatchObject([
    { sharedBy: { name: 'Lead' }, message: 'Handy', group: null },
  ]);
  expect((await lead.call(listGivenShares, { cardId })).total).toBe(3);

  expect(await cy.refusal(withdrawShare, { cardId, personId: ann.id })).toBe('notFound');
  await lead.call(withdrawShare, { cardId, personId: ann.id });
  expect(await received(ann)).toMatchObject([{ group: 'Sailors' }]);
  expect(await ann.inbox()).toHaveLength(1);
  await lead.call(unshareCard, { cardId, groupId });
  expect([await received(ann), await ann.inbox()]).toEqual([[], []]);
  expect(await bo.inbox()).toHaveLength(1);

  const closed = await org.card({
    title: 'Secret',
    audience: 'chosen',
    personIds: [lead.id],
  });
  const toCy = { cardId: closed.id, personIds: [cy.id] };
  expect(await lead.call(previewShare, toCy)).toMatchObject({ told: 0, cannotOpen: 1 });
  expect(await lead.call(shareCard, toCy)).toMatchObject({ people: 0 });
  expect([await received(cy), await cy.inbox()]).toEqual([[], []]);

  expect(await lead.refusal(shareCard, { cardId })).toBe('invalidInput groupIds nobodyChosen');
  expect(await lead.refusal(shareCard, { cardId, personIds: [999_999] })).toBe(
    'invalidInput personIds unknownItem',
  );
  await org.set({ areGroupsEnabled: false });
  expect(await lead.refusal(shareCard, request)).toBe('featureOff');
  expect(await lead.call(shareCard, { cardId, personIds: [cy.id] })).toMatchObject({ people: 1 });
});

test('there is a daily limit outside one’s own team, which taking back does not reset', async () => {
  const org = await newOrganisation();
  const others = Array.from(
    { length: limits.sharesPerDay },
    (_, index) => `x${index},Other ${index},\n`,
  );
  await org.importPeople(`id,name,manager\n1,Lead,\n2,Ann,1\n${others.join('')}`);
  const lead = await org.employee('1');
  const cardId = (await org.card()).id;
  const { items } = await lead.call(listSharePeople, { q: 'other', pageSize: 100 });
  const personIds = items.map(({ id }) => id);

  expect(await lead.call(shareCard, { cardId, personIds })).toMatchObject({
    people: limits.sharesPerDay,
  });
  await lead.call(withdrawShare, { cardId, personId: personIds[0] });
  expect(await lead.refusal(shareCard, { cardId, personIds })).toBe('tooManyShares');
  expect(await lead.call(shareCard, { cardId, reports: 'line' })).toMatchObject({ people: 1 });

  org.clock.set('2025-03-04T09:01:00Z');
  const nextDay = await org.employee('1');
  expect(await nextDay.call(shareCard, { cardId, personIds })).toMatchObject({ people: 1 });
});
