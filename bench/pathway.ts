import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { createCard, updateCard } from '#contract/authoring.ts';
import { startServer, trellis } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation, signedIn } from './organisation.ts';
import { peopleFile } from './people-file.ts';

const learners = 50_000;
const doneCount = 3;

/** Everyone has started the pathway, and completed its first few items. */
async function enrolEveryone(db: pg.Client, pathwayId: number, doneIds: number[]) {
  const { rows } = await db.query<{ schema: string }>('select schema from organisations');
  await db.query(`set search_path = ${pg.escapeIdentifier(rows[0]?.schema ?? '')}`);
  await db.query(
    `insert into enrolments (person_id, card_id, started_at, active_at, completed_at)
    select people.id, card_id, now(), now(), case when card_id <> $1 then now() end
    from people, unnest($2::bigint[]) card_id where employee_id is not null`,
    [pathwayId, [pathwayId, ...doneIds]],
  );
  await db.query(
    `insert into completions (enrolment_id, person_id, card_id, card_version, completed_at, recorded_at, source)
    select id, person_id, card_id, 1, now(), now(), 'self' from enrolments where completed_at is not null`,
  );
  await db.query('analyze');
}

/** Adds an item to a pathway of ten, and times both the request and the wait until every learner's progress shows it. */
async function measure() {
  const settings = await newOrganisation('postgres');
  const imported = await trellis(settings, 'import', 'people', scratchFile(peopleFile(learners)));
  assert.equal(imported.code, 0, imported.stderr);

  const server = await startServer(settings);
  const db = new pg.Client(settings.DATABASE_URL);
  try {
    await db.connect();
    const { call } = await signedIn(server.url);
    const ids: number[] = [];
    const published = { title: 'Basics', body: 'Some text.', status: 'published' } as const;
    async function withOneMore() {
      ids.push((await call(createCard, { ...published, cardType: 'article' })).id);
      const outline = { sections: [{ items: ids.map((cardId) => ({ cardId })) }] };
      return { ...published, cardType: 'pathways' as const, outline };
    }
    while (ids.length < 9) await withOneMore();
    let pathway = await call(createCard, await withOneMore());
    await enrolEveryone(db, pathway.id, ids.slice(0, doneCount));

    const counted = 'select from enrolments where card_id = $1 and percent = $2';
    const recounts: number[] = [];
    const request = await repeat(async () => {
      const change = { ...(await withOneMore()), id: pathway.id, version: pathway.version };
      const seconds = await secondsFor(async () => (pathway = await call(updateCard, change)));
      const values = [pathway.id, Math.floor((100 * doneCount) / ids.length)];
      recounts.push(
        await secondsFor(async () => {
          const signal = AbortSignal.timeout(600_000);
          while ((await db.query(counted, values)).rowCount !== learners)
            await setTimeout(500, undefined, { signal });
        }),
      );
      return seconds;
    });
    return { request, recount: await repeat(async () => recounts.shift() ?? Number.NaN) };
  } finally {
    await db.end();
    await server.stop();
  }
}

let measured: ReturnType<typeof measure> | undefined;

const report =
  (part: 'request' | 'recount', name: string, target?: number) =>
  async (): Promise<Result | string> =>
    process.env.TRELLIS_TEST_DATABASE_URL
      ? { name, database: 'postgres', ...(await (measured ??= measure()))[part], target }
      : 'The pathway was not measured: TRELLIS_TEST_DATABASE_URL is not set.';

export const changePathway = report('request', 'Change a pathway with 50,000 learners', 1);
export const recountPathway = report('recount', 'Recount their progress, in the background');
