import assert from 'node:assert/strict';
import { getCareerFacets } from '#contract/career.ts';
import { searchMentors } from '#contract/mentors.ts';
import { trellis } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { newOrganisation, runSql } from './organisation.ts';
import { peopleFile } from './people-file.ts';
import { timeRequests } from './ranking.ts';

const mentors = 5000;

/** Each mentor draws 20 of 1,000 skills, of which a few are common, and offers about half. The reader has ten goals among the 100 commonest. */
const fillSql = `
  select setseed(0);
  insert into skills (name, name_key, description, alternative_labels, search)
  select 'Skill' || n, 'skill' || n, '', '{}', ('skill' || n || ':1A')::tsvector from generate_series(1, 1000) n;
  insert into related_skills select id, id + 1 - 2 * ((id + 1) % 2) from skills;
  insert into mentors (id, slug, description, languages, capacity, search, created_at)
  select id, 'm-' || id, 'Ask me.', '{}', 2, 'ask:2 me:2', now() from people where is_imported;
  insert into skill_evidence (person_id, skill_id, level, source, recorded_at)
  select id, 1 + floor(1000 * random() ^ 2), 1 + floor(3 * random()), 'declared', now() from mentors, generate_series(1, 20)
  on conflict do nothing;
  insert into mentor_skills select person_id, skill_id from skill_evidence where random() < 0.5;
  insert into mentor_options select mentors.id, options.id from mentors, mentorship_options options where (mentors.id + options.id) % 3 = 0;
  insert into learning_goals select (select min(id) from people), 10 * n, 2, now() from generate_series(1, 10) n`;

async function fill() {
  const settings = await newOrganisation('postgres');
  const imported = await trellis(settings, 'import', 'people', scratchFile(peopleFile(mentors)));
  assert.equal(imported.code, 0, imported.stderr);
  await runSql(settings, fillSql, 'vacuum analyze');
  return settings;
}
let filled: ReturnType<typeof fill> | undefined;

const time = (name: string, request: Parameters<typeof timeRequests>[2]) =>
  timeRequests(name, undefined, request, () => (filled ??= fill()));

export const rankMentors = time('Rank 5,000 mentors for one person', async (call) => {
  const { items, total } = await call(searchMentors, { pageSize: 12 });
  assert.equal(total, mentors);
  assert.ok((items[11]?.match?.score ?? 0) > 0);
});

export const searchMentorsByWord = time('Search 5,000 mentors for a word', async (call) => {
  const { items } = await call(searchMentors, { q: 'skill250', pageSize: 12 });
  assert.ok(items[11]?.skills.some(({ name }) => name === 'Skill250'));
});

export const countMentorFilters = time('Count every filter of 5,000 mentors', async (call) => {
  const { buckets } = await call(getCareerFacets, { type: 'mentorship' });
  assert.equal(buckets[0]?.count, mentors);
});
