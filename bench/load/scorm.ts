import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { createCard } from '#contract/authoring.ts';
import { urlOf } from '#contract/endpoint.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import { mediaFile } from '#contract/media.ts';
import { getScormResults } from '#contract/scorm-results.ts';
import type { ScormSave } from '#contract/scorm-saves.ts';
import { getScormImport, importScormPackage, launchScorm } from '#contract/scorm.ts';
import { markOf } from '#rules/scorm/results.ts';
import { zipSampleCourse } from '../../src/server/sample/scorm-courses.ts';
import { headersOf } from '../company/index.ts';
import { runSql } from '../organisation.ts';
import { inParallel, measureRate, member } from './drive.ts';
import type { Stage } from './stage.ts';

const learners = 2000;

async function publishCourse({ origin, call }: Stage) {
  const address = urlOf(uploadFile, { objectType: 'card', uploadType: 'file', filename: 'a.zip' });
  const uploaded = await fetch(origin + address, {
    method: 'POST',
    headers: { ...headersOf(1), 'content-type': 'application/zip' },
    body: new Uint8Array(await zipSampleCourse('ladders')),
  });
  const { id: fileId } = mediaFile.parse(await uploaded.json());
  const { id } = await call(1, importScormPackage, { fileId });
  const signal = AbortSignal.timeout(60_000);
  while ((await call(1, getScormImport, { id })).state !== 'ready')
    await setTimeout(100, undefined, { signal });
  const fields = { cardType: 'scorm', title: 'Ladders', status: 'published' } as const;
  return call(1, createCard, { ...fields, scorm: { fileId } });
}

/** What the player sends after a page is turned or, with a score, after a question is answered. Neither completes the card. */
function saveOf(token: string, number: number, isScored: boolean): ScormSave {
  const answer = { id: `q${number}`, type: 'choice', student_response: 'b', result: 'correct' };
  const values = {
    'cmi.core.lesson_status': 'incomplete',
    'cmi.core.lesson_location': String(number),
    ...(isScored && { 'cmi.core.score.raw': String(number) }),
  };
  const mark = markOf('1.2', values, { passMark: 80, completionThreshold: null });
  const state = { values, mark, round: 1, seconds: number, hasConnected: true, hasEnded: false };
  const suspendData = { keepStart: 0, keepEnd: 0, middle: String(Math.random()).repeat(55) };
  return {
    token,
    number,
    current: 0,
    outcome: mark,
    seconds: number,
    items: [{ index: 0, state, suspendData, answers: isScored ? { [number]: answer } : {} }],
    calls: Object.entries(values).map(([element, value], place) => ({
      element,
      value,
      number: number * 3 + place,
      name: 'LMSSetValue',
      at: number,
      item: 0,
      error: null,
    })),
  };
}

export async function saveScorm(stage: Stage) {
  const card = await publishCourse(stage);
  const writers: { token: string; saveUrl: string }[] = [];
  await inParallel(learners, async (number) => {
    const { writer } = await stage.call(member(stage.size, number), launchScorm, { id: card.id });
    assert.ok(writer);
    writers.push(writer);
  });
  await runSql(stage.settings, 'analyze scorm_attempts, scorm_items');

  const { origin, pathname: path } = new URL(writers[0]?.saveUrl ?? '');
  let sent = 0;
  const measure = (kind: string, isScored: boolean) =>
    measureRate(origin, {
      name: `Save a SCORM ${kind}`,
      requests: 2 * learners,
      perSecond: 800,
      ask() {
        const token = writers[sent % learners]?.token ?? '';
        const body = JSON.stringify(saveOf(token, Math.floor(sent++ / learners) + 1, isScored));
        return { path, body, check: (answer) => assert.equal(answer, '{"isEarned":false}') };
      },
    });
  const results = [await measure('bookmark', false), await measure('score and an answer', true)];

  const { averageScore, questions } = await stage.call(1, getScormResults, { id: card.slug });
  assert.deepEqual([averageScore, questions[0]?.answered], [sent / learners, learners]);
  return results;
}
