import { expect, test } from 'vitest';
import { assignCard, listMyAssignments, previewSchedule } from '#contract/assignments.ts';
import { getBootstrap } from '#contract/installation.ts';
import { newOrganisation } from '#testing/organisation.ts';

test('priorities can be named and hidden, and recurrence switched off', async () => {
  const org = await newOrganisation();
  const ann = await org.person('Ann');
  const assign = async (title, terms) =>
    org.admin.call(assignCard, {
      cardId: (await org.card({ title })).id,
      personIds: [ann.id],
      dueDate: '2025-03-20',
      ...terms,
    });
  await assign('Nice', { priority: 'optional' });
  await assign('Needed', {});

  await org.set({ visiblePriorities: ['optional', 'recommended'], recommendedLabel: 'Advised' });
  expect((await ann.call(getBootstrap)).organisation.priorities).toEqual([
    { key: 'mandatory', label: '', isVisible: false },
    { key: 'recommended', label: 'Advised', isVisible: true },
    { key: 'optional', label: '', isVisible: true },
  ]);
  await expect(assign('Hidden', { priority: 'mandatory' })).rejects.toThrow('priorityHidden');
  await assign('Wise', {});
  const { items } = await ann.call(listMyAssignments);
  expect(items.map(({ card, priority }) => `${card.title} ${priority}`)).toEqual([
    'Needed mandatory',
    'Wise recommended',
    'Nice optional',
  ]);
  await expect(org.set({ visiblePriorities: [] })).rejects.toMatchObject({
    errors: [{ code: 'onePriorityVisible' }],
  });

  await org.set({ isRecurringAssignmentEnabled: false });
  const recurrence = { startDate: '2025-03-03', frequency: 'monthly' };
  await expect(assign('Again', { recurrence })).rejects.toThrow('featureOff');
  expect(await org.admin.refusal(previewSchedule, recurrence)).toBe('featureOff');
});
