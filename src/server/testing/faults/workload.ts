import { EventEmitter } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { assignCard, getAssignment } from '#contract/assignments.ts';
import { createCard } from '#contract/authoring.ts';
import { uploadImportFile } from '#contract/files.ts';
import { getMe } from '#contract/identity.ts';
import { completeCard } from '#contract/learning.ts';
import {
  applyPeopleImport,
  createPeopleImport,
  getPeopleImport,
  previewPeopleImport,
} from '#contract/people-import.ts';
import { mostAtOnce } from '#modules/assignments/reconcile.ts';
import { ada } from './running.ts';

/** Enough for an assignment to them all to be sent in the background. */
export const reportCount = mostAtOnce + 1;
export const importSize = 150;

/**
 * Completes, imports and assigns without a pause, all at once, and notes what the server acknowledged. When a call
 * gets no answer or a 503, it is sent again only if the API says that this is safe. `events` tells of each step.
 */
export async function startWorkload(trellis) {
  const events = new EventEmitter();
  const acknowledged = { completions: [], assignments: [], imports: [] };
  /** Of all calls: the status and code of each refusal, and `no answer`. */
  const refusals = new Set();
  /** Why imports were sent back to their first step. */
  const importFailures = new Set();
  let isStopping = false;

  async function attempt(endpoint, input?, bytes?) {
    try {
      const response = await trellis.send(endpoint, input, bytes);
      const body = await response.json();
      if (response.ok) return body;
      refusals.add(`${response.status} ${body.code}`);
      if (response.status === 500) refusals.add(`500 from ${endpoint.name}`);
      events.emit('refused');
    } catch {
      refusals.add('no answer');
    }
    await setTimeout(100);
    return undefined;
  }
  async function insist(endpoint, input?, bytes?) {
    for (;;) {
      const answer = await attempt(endpoint, input, bytes);
      if (answer) return answer;
    }
  }
  const newCard = () =>
    insist(createCard, {
      cardType: 'article',
      title: 'A lesson',
      body: 'Text.',
      status: 'published',
    });
  const { id: adminId } = await trellis.call(getMe);

  async function complete() {
    const { id } = await newCard();
    const assignment = await attempt(assignCard, { cardId: id, personIds: [adminId] });
    if (assignment) acknowledged.assignments.push(assignment.id);
    events.emit('completing');
    await insist(completeCard, { id });
    acknowledged.completions.push(id);
    await setTimeout(30);
  }

  async function assign() {
    const assignment = await attempt(assignCard, {
      cardId: (await newCard()).id,
      reports: 'direct',
    });
    if (!assignment) return;
    acknowledged.assignments.push(assignment.id);
    events.emit('assigning');
    do await setTimeout(300);
    while ((await insist(getAssignment, assignment)).state === 'sending');
  }

  let batch = 0;
  async function importPeople(size = importSize, manager = '') {
    const prefix = `B${batch++}`;
    const rows = Array.from(
      { length: size },
      (_, row) => `${prefix}-${row},Person ${row},${manager}`,
    );
    const file = await insist(
      uploadImportFile,
      { name: 'people.csv' },
      ['id,name,manager', ...rows].join('\n'),
    );
    const { id, options } = await insist(createPeopleImport, { fileId: file.id });
    for (;;) {
      const { state, failure } = await insist(getPeopleImport, { id });
      if (state === 'done') return acknowledged.imports.push(prefix);
      if (failure) importFailures.add(failure.code);
      if (state === 'mapping' && (await attempt(previewPeopleImport, { id, ...options })))
        events.emit('previewing');
      if (state === 'ready' && (await attempt(applyPeopleImport, { id }))) events.emit('applying');
      await setTimeout(100);
    }
  }

  await importPeople(reportCount, ada.email);
  const running = Promise.all(
    [complete, complete, assign, importPeople].map(async (step) => {
      // oxlint-disable-next-line no-unmodified-loop-condition -- `finish` changes it.
      while (!isStopping) await step();
    }),
  );

  return {
    events,
    acknowledged,
    refusals,
    importFailures,
    /** Waits for all that has begun, background work included. */
    async finish() {
      isStopping = true;
      await running;
    },
  };
}
