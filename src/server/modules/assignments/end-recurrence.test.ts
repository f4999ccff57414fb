import { expect, test } from 'vitest';
import { assignCard, endRecurrence } from '#contract/assignments.ts';
import { dutiesByName, goTo } from '#testing/assignments.ts';
import { newOrganisation } from '#testing/organisation.ts';

test('an earlier end stops later cycles, and leaves the present one open', async () => {
  const org = await newOrganisation();
  await org.importPeople('id,name,manager\n1,Lead,\n2,Ann,1\n');
  const [lead, ann] = [await org.employee('1'), await org.employee('2')];
  const request = { cardId: (await org.card()).id, reports: 'line', dueDate: '2025-03-20' };
  const recurrence = { startDate: '2025-03-03', frequency: 'monthly', endDate: '2025-12-31' };
  const { id } = await lead.call(assignCard, { ...request, recurrence });
  const end = (endDate, by = lead) => by.call(endRecurrence, { id, endDate });

  await expect(end('2025-03-10', ann)).rejects.toThrow('notFound');
  await expect(end('2025-03-02')).rejects.toThrow('dateInPast');
  await expect(end('2026-01-01')).rejects.toThrow('endOnlyEarlier');
  expect(await end('2025-03-03')).toMatchObject({ cycles: [{ number: 1 }], actions: ['withdraw'] });

  const once = await lead.call(assignCard, { cardId: (await org.card()).id, reports: 'line' });
  await expect(lead.call(endRecurrence, { id: once.id, endDate: '2025-04-01' })).rejects.toThrow(
    'notRecurring',
  );

  await goTo(org, '2025-06-10');
  expect(await dutiesByName(org)).toEqual({ Ann: ['1 open 2025-03-20', '1 open'] });
});
