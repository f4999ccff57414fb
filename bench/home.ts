import assert from 'node:assert/strict';
import { z } from 'zod';
import { listMyAssignments } from '#contract/assignments.ts';
import { urlOf, type Endpoint, type InputOf } from '#contract/endpoint.ts';
import { getFeedNews, listFeed } from '#contract/feed.ts';
import { listGroups } from '#contract/groups.ts';
import { getHome } from '#contract/home-pages.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { listPlans } from '#contract/plans.ts';
import { listActivity } from '#contract/social.ts';
import { startServer, trellis } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { fillLibrary } from './library.ts';
import type { Result } from './measure.ts';
import { newOrganisation, runSql } from './organisation.ts';
import { peopleFile } from './people-file.ts';
import { addMembers } from './search.ts';

const [warmUps, timed] = [24, 101];

const nth = (table: string, place: string) => `((select min(id) from ${table}) + ${place})`;
/** Low numbers are far more likely, as some cards and skills are far more used. */
const skewed = (count: number) => `floor(${count} * random() ^ 3)::int`;
const someCard = `(50000 - ${skewed(50_000)})`;
const someSkill = nth('skills', skewed(500));
const each = (count: number) => `people, generate_series(1, ${count}) n`;

/**
 * Each of 5,000 people has one of 100 of the 1,000 roles, 20 skills, three goals and 40 cards begun, of which 36 are completed.
 * They have liked five, and follow 20 colleagues and five of 100 channels, each of which has 200 cards.
 */
const fillSql = `
  select setseed(0);
  insert into job_roles (title, description, alternative_labels, search, is_adopted)
  select 'Role ' || n, '', '{}', '', true from generate_series(1, 1000) n;
  insert into job_role_skills select id, ${someSkill}, n <= 8, 2 from job_roles, generate_series(1, 14) n on conflict do nothing;
  update job_roles set (required_count, optional_count) = (
    select count(*) filter (where is_required), count(*) filter (where not is_required) from job_role_skills where role_id = id
  );
  update people set job_role_id = ${nth('job_roles', 'id % 100')};
  update cards set author_id = ${nth('people', 'id % 5000')};
  insert into skill_evidence (person_id, skill_id, level, source, recorded_at)
  select id, ${someSkill}, 1 + n % 2, 'declared', now() from ${each(20)} on conflict do nothing;
  insert into learning_goals select id, ${someSkill}, 3, now() from ${each(3)} on conflict do nothing;
  insert into card_versions (card_id, version, content, published_at)
  select id, 1, '{}', published_at from cards;
  insert into enrolments (person_id, card_id, cycle, started_at, active_at, completed_at)
  select id, ${someCard}, 1, at, at, case when n > 4 then at end
  from ${each(40)}, lateral (select now() - n * interval '6 days' as at) as day on conflict do nothing;
  insert into completions (enrolment_id, person_id, card_id, card_version, completed_at, recorded_at, credit_minutes, source)
  select id, person_id, card_id, 1, completed_at, completed_at, 0, 'self' from enrolments where completed_at is not null;
  insert into card_likes select ${someCard}, id, now() - n * interval '5 days' from ${each(5)} on conflict do nothing;
  insert into person_follows select id, ${nth('people', '(id + n * 37) % 5000')}, now() from ${each(20)};
  insert into channels (slug, name, search, created_at) select 'channel-' || n, 'Channel ' || n, '', now() from generate_series(1, 100) n;
  insert into channel_cards (channel_id, card_id, posted_at)
  select id, ${someCard}, now() - n * interval '1 day' from channels, generate_series(1, 200) n on conflict do nothing;
  insert into channel_members (channel_id, person_id, role, joined_at)
  select ${nth('channels', '(id + n * 7) % 100')}, id, 'follower', now() from ${each(5)};
  insert into featured_cards select 50000 - n * 11, now() - n * interval '1 day' from generate_series(1, 30) n;
  insert into popular_cards select card_id, count(*) from completions group by 1 order by 2 desc limit 200`;

/** Asks what the browser asks for the built-in home page, in the same two rounds. */
async function openAs(origin: string, cookie: string) {
  async function get<E extends Endpoint>(endpoint: E, input: InputOf<E>) {
    const response = await fetch(origin + urlOf(endpoint, input), { headers: { cookie } });
    const body: unknown = await response.json();
    assert.ok(response.ok, JSON.stringify(body));
    return z.parse<E['output']>(endpoint.output, body);
  }
  const news = get(getFeedNews, {});
  assert.equal((await get(getHome, {})).widgets.length, 9);
  const shelves = (['in-progress', 'recommended', 'featured', 'following'] as const).map((name) =>
    get(listFeed, { name, pageSize: 3 }),
  );
  const [filled] = await Promise.all([
    Promise.all([
      ...shelves,
      get(listJobRoles, { sort: 'match', pageSize: 4 }),
      get(listGroups, { role: 'member', pageSize: 6 }),
      get(listActivity, { pageSize: 5 }),
    ]),
    get(listMyAssignments, { pageSize: 4 }),
    get(listPlans, {}),
    news,
  ]);
  assert.ok(filled.every(({ items }) => items.length > 0));
}

export async function openHome(): Promise<Result | string> {
  if (!process.env.TRELLIS_TEST_DATABASE_URL)
    return 'The home page was not measured: it needs TRELLIS_TEST_DATABASE_URL.';
  const settings = await newOrganisation('postgres');
  const imported = await trellis(settings, 'import', 'people', scratchFile(peopleFile(5000)));
  assert.equal(imported.code, 0, imported.stderr);
  await fillLibrary(settings);
  const cookies = await addMembers(settings);
  await runSql(settings, fillSql, 'vacuum analyze');

  const server = await startServer(settings);
  try {
    const all: number[] = [];
    while (all.length < warmUps + timed) {
      const start = performance.now();
      await openAs(server.url, cookies[all.length % cookies.length] ?? '');
      all.push(Number(((performance.now() - start) / 1000).toFixed(4)));
    }
    const runs = all.slice(warmUps);
    const seconds = runs.toSorted((a, b) => a - b)[Math.floor(timed / 2)] ?? 0;
    const name = 'Load all the data of the home page, with 50,000 cards';
    return { name, database: 'postgres', seconds, runs, target: 0.1 };
  } finally {
    await server.stop();
  }
}
