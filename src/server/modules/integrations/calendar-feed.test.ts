import { expect, test } from 'vitest';
import { assignCard } from '#contract/assignments.ts';
import { createCalendarFeed } from '#contract/integrations.ts';
import { updatePerson } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';

test('a calendar address shows one’s due dates, until it is replaced, switched off or its owner leaves', async () => {
  const org = await newOrganisation();
  const bo = await org.person('Bo');
  const { id: cardId } = await org.card({ title: 'Knots, and; hitches' });
  await org.admin.call(assignCard, { cardId, personIds: [bo.id], dueDate: '2025-04-01' });
  const read = ({ url }) => org.app.server.inject(url);

  const [first, feed] = [await bo.call(createCalendarFeed), await bo.call(createCalendarFeed)];
  expect((await read(first)).statusCode).toBe(404);
  await org.set({ isWhiteLabel: true });
  const { body } = await read(feed);
  expect(body).toContain(String.raw`SUMMARY:Due: Knots\, and\; hitches`);
  expect(body).toContain('DTSTART;VALUE=DATE:20250401');
  expect(body).not.toMatch(/trellis/i);

  await org.set({ isCalendarFeedEnabled: false });
  expect((await read(feed)).statusCode).toBe(404);
  await org.set({ isCalendarFeedEnabled: true });
  await updatePerson(org.ctx, bo.id, { status: 'left' });
  expect((await read(feed)).statusCode).toBe(404);
});
