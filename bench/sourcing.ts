import assert from 'node:assert/strict';
import type { InputOf } from '#contract/endpoint.ts';
import { compareCandidates, listCandidates } from '#contract/sourcing.ts';
import { createVacancy } from '#contract/vacancies.ts';
import { startServer, trellis } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { repeat, secondsFor, type Result } from './measure.ts';
import { newOrganisation, runSql, signedIn } from './organisation.ts';
import { peopleFile } from './people-file.ts';

const people = 100_000;

/** By how common each is. The first is held by three people in ten, and the last by one in 200. */
const required = [2, 5, 12, 25, 50, 100, 200, 400];
const optional = [8, 20, 40, 80, 160, 320, 640];

/** Each needed skill has two related ones, which are about half as common. */
const taxonomySql = `
  insert into skills (name, name_key, description, alternative_labels, search)
  select 'Skill ' || number, 'skill ' || number, '', '{}', '' from generate_series(1, 3000) as number;
  with pair as (
    select id, unnest(array[2 * id + 1, 3 * id + 2]) as other from unnest(array[${[...required, ...optional].join()}]) as id
  )
  insert into related_skills select id, other from pair union select other, id from pair`;

/**
 * Exactly 20 skills each, of which a few are common and most are rare. A quarter come from content, some of it verified or expired.
 * On top of that, managers have rated 15 in 100, and three peers each have rated 3 in 100.
 */
const evidenceSql = `
  -- Checking each row against its foreign keys would take minutes.
  set session_replication_role = replica;
  select setseed(0);
  create temporary table held as
  select person_id, skill_id, random() as kind, 1 + person_id % ${people - 10} + 1 as other_id from (
    select person_id, skill_id, row_number() over (partition by person_id order by min(draw)) as place
    from (select id as person_id, draw, 1 + floor(3000 * random() ^ 3) as skill_id from people, generate_series(1, 32) as draw) as drawn
    group by person_id, skill_id
  ) as placed where place <= 20;
  insert into skill_evidence (person_id, skill_id, level, source, origin_id, confirmed_by, recorded_at, expires_at)
  select person_id, skill_id, 1 + floor(3 * random()), source, origin_id, confirmed_by, now() - random() * interval '700 days', expires_at
  from held, lateral (
    select 'declared', null::bigint, null::bigint, null::timestamptz where kind < 0.75
    union all select 'content', 1, case when kind > 0.85 then other_id end,
      case when kind > 0.92 then now() + (random() - 0.3) * interval '700 days' end where kind >= 0.75
    union all select 'manager', other_id, other_id, null where kind < 0.15
    union all select 'peer', other_id + peer, other_id + peer, null from generate_series(1, 3) as peer where kind between 0.13 and 0.16
  ) as piece (source, origin_id, confirmed_by, expires_at)`;

/** Times the request for the first page. Nothing is kept from one request to the next. */
export async function rankCandidates(): Promise<Result | string> {
  if (!process.env.TRELLIS_TEST_DATABASE_URL)
    return 'Sourcing was not measured: it needs TRELLIS_TEST_DATABASE_URL.';
  const settings = await newOrganisation('postgres');
  const imported = await trellis(settings, 'import', 'people', scratchFile(peopleFile(people - 1)));
  assert.equal(imported.code, 0, imported.stderr);
  await runSql(settings, taxonomySql, evidenceSql, 'vacuum analyze', 'checkpoint');

  const server = await startServer(settings);
  try {
    const { call } = await signedIn(server.url);
    const { id: vacancyId } = await call(createVacancy, {
      title: 'Bench',
      skillDetails: [...required, ...optional].map((id, index) => ({
        id,
        isRequired: required.includes(id),
        level: 1 + (index % 3),
      })),
    });
    const rank = (filters?: Partial<InputOf<typeof listCandidates>>) =>
      call(listCandidates, { vacancyId, ...filters });

    const best = (await rank()).items.slice(0, 4);
    const candidates = best.map(({ id }) => id).join();
    const { items } = await call(compareCandidates, { vacancyId, candidates });
    assert.deepEqual(
      best.map(({ match }) => match?.exactScore),
      items.map(({ explanation }) => explanation.exactScore),
    );

    const timing = await repeat(() =>
      secondsFor(async () => assert.equal((await rank()).total, people)),
    );
    const name = 'Rank 100,000 people with 20 skills each for a vacancy';
    return { name, database: 'postgres', target: 0.3, ...timing };
  } finally {
    await server.stop();
  }
}
