import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { assignCard, getAssignment } from '#contract/assignments.ts';
import { createCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { everyoneId } from '../company/index.ts';
import { middleOf, repeat, secondsFor, type Result } from '../measure.ts';
import { member } from './drive.ts';
import type { Stage } from './stage.ts';

/** Times an assignment from its request until everyone has it, with a notice and a queued mail. A card is read all the while. */
export async function assignToEveryone({ call, size }: Stage): Promise<Result> {
  const waits: number[] = [];
  async function assign(cardId: number) {
    const input = { cardId, groupIds: [everyoneId], dueDate: '2099-01-01' };
    const { id } = await call(1, assignCard, input);
    let assignment = await call(1, getAssignment, { id });
    for (; assignment.state === 'sending'; assignment = await call(1, getAssignment, { id }))
      for (let turn = 0; turn < 10; turn += 1) {
        const reader = member(size, waits.length);
        waits.push(await secondsFor(() => call(reader, getCard, { id: 'card-50' })));
        await pause(40);
      }
    assert.equal(assignment.counts.open, size.people);
  }
  const timing = await repeat(async () => {
    const fields = { cardType: 'article', title: 'Fire safety', body: 'Text.' } as const;
    const card = await call(1, createCard, { ...fields, status: 'published' });
    return secondsFor(() => assign(card.id));
  });

  return {
    name: 'Assign to everyone',
    database: 'postgres',
    ...timing,
    rowsPerSecond: Math.round(size.people / timing.seconds),
    target: size.people / 10_000,
    meanwhile: { answered: waits.length, middle: middleOf(waits), slowest: Math.max(0, ...waits) },
  };
}
