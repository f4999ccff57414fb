import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { Pool } from 'undici';
import { createCard } from '#contract/authoring.ts';
import { urlOf } from '#contract/endpoint.ts';
import { uploadFile } from '#contract/media-uploads.ts';
import { mediaFile } from '#contract/media.ts';
import { getScormResults } from '#contract/scorm-results.ts';
import type { ScormSave } from '#contract/scorm-saves.ts';
import { getScormImport, importScormPackage, launchScorm, scormLaunch } from '#contract/scorm.ts';
import { sessionCookie } from '#platform/http/exchange.ts';
import { csrfTokenFor } from '#platform/http/guard.ts';
import { markOf } from '#rules/scorm/results.ts';
import { startServer, trellis } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { zipSampleCourse } from '../src/server/sample/scorm-courses.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation, runSql, signedIn } from './organisation.ts';
import { peopleFile } from './people-file.ts';

const learners = 2000;
const clients = 8;
const savesPerRun = 10_000;
const wantedPerSecond = 800;

/** Shares numbered pieces of work between the clients. */
async function inParallel(count: number, work: (index: number) => Promise<void>) {
  let next = 0;
  const client = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: clients }, client));
}

async function publishCourse(origin: string) {
  const { call, headers } = await signedIn(origin);
  const address = urlOf(uploadFile, { objectType: 'card', uploadType: 'file', filename: 'a.zip' });
  const uploaded = await fetch(origin + address, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/zip' },
    body: new Uint8Array(await zipSampleCourse('ladders')),
  });
  const { id: fileId } = mediaFile.parse(await uploaded.json());
  const { id } = await call(importScormPackage, { fileId });
  const signal = AbortSignal.timeout(60_000);
  while ((await call(getScormImport, { id })).state !== 'ready')
    await setTimeout(100, undefined, { signal });
  const fields = { cardType: 'scorm', title: 'Ladders', status: 'published' } as const;
  return { call, card: await call(createCard, { ...fields, scorm: { fileId } }) };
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

async function measure() {
  const settings = await newOrganisation('postgres');
  const imported = await trellis(settings, 'import', 'people', scratchFile(peopleFile(learners)));
  assert.equal(imported.code, 0, imported.stderr);
  await runSql(
    settings,
    `insert into sessions (token_hash, person_id, created_at, active_at, expires_at)
    select rtrim(translate(encode(sha256(('learner' || row_number() over () - 1)::bytea), 'base64'), '+/', '-_'), '='),
      id, now(), now(), now() + interval '1 day'
    from people where employee_id is not null`,
  );

  const server = await startServer(settings);
  try {
    const { call, card } = await publishCourse(server.url);
    const writers: { token: string; saveUrl: string }[] = [];
    await inParallel(learners, async (index) => {
      const session = `learner${index}`;
      const response = await fetch(server.url + urlOf(launchScorm, { id: card.id }), {
        method: 'POST',
        headers: { cookie: `${sessionCookie}=${session}`, 'x-csrf-token': csrfTokenFor(session) },
      });
      const { writer } = scormLaunch.parse(await response.json());
      assert.ok(writer);
      writers.push(writer);
    });
    await runSql(settings, 'analyze');

    const { origin, pathname: path } = new URL(writers[0]?.saveUrl ?? '');
    const pool = new Pool(origin, { connections: clients });
    let sent = 0;
    const saveAll = (isScored: boolean) =>
      inParallel(savesPerRun, async () => {
        const [token, number] = [
          writers[sent % learners]?.token,
          Math.floor(sent++ / learners) + 1,
        ];
        const body = JSON.stringify(saveOf(token ?? '', number, isScored));
        const response = await pool.request({ path, body, method: 'POST' });
        assert.equal(await response.body.text(), '{"isEarned":false}');
      });
    const bookmark = await repeat(() => secondsFor(() => saveAll(false)));
    const score = await repeat(() => secondsFor(() => saveAll(true)));
    await pool.close();

    const { averageScore, questions } = await call(getScormResults, { id: card.slug });
    assert.deepEqual([averageScore, questions[0]?.answered], [sent / learners, learners]);
    return { bookmark, score };
  } finally {
    await server.stop();
  }
}

let measured: ReturnType<typeof measure> | undefined;

const report = (kind: 'bookmark' | 'score') => async (): Promise<Result | string> => {
  if (!process.env.TRELLIS_TEST_DATABASE_URL)
    return 'SCORM saves were not measured: TRELLIS_TEST_DATABASE_URL is not set.';
  const timed = (await (measured ??= measure()))[kind];
  return {
    ...timed,
    name: `10,000 SCORM saves of a ${kind}`,
    database: 'postgres',
    rowsPerSecond: Math.round(savesPerRun / timed.seconds),
    target: savesPerRun / wantedPerSecond,
  };
};

export const saveBookmarks = report('bookmark');
export const saveScores = report('score');
