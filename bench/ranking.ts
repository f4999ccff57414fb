import assert from 'node:assert/strict';
import { findVacancies, getCareerFacets, setCareerPreferences } from '#contract/career.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { startServer, trellis } from '#testing/process.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { measureWait } from './load/drive.ts';
import type { Result } from './measure.ts';
import { newOrganisation, runSql, signedIn } from './organisation.ts';

/**
 * 5,000 open vacancies, each made from an ESCO role with eight of its required and seven of its optional skills, at one of
 * 50 locations. The person has 20 of the skills of a data scientist.
 */
const fillSql = `
  insert into locations (name, name_key) select 'Site ' || n, 'site ' || n from generate_series(1, 50) n;
  insert into opportunities (
    kind, slug, status, title, description, search, reference, time_zone, is_application_required, max_positions,
    languages, time_zones, time_commitment, is_remote_possible, workplace_model, created_at, published_at, deadline_at
  )
  select 'job_vacancy', 'v-' || n, 'published', title, description, search, role.id || ' ' || n, 'UTC', true, 1,
    '{}', '{}', '', false, (array['on_site', 'hybrid', 'remote'])[n % 3 + 1], now(), now(), now() + interval '30 days'
  from generate_series(1, 5000) n join (select *, row_number() over (order by id) as place from job_roles) role on place = n % 3000 + 1;
  insert into opportunity_roles select id, split_part(reference, ' ', 1)::bigint from opportunities;
  insert into opportunity_locations select id, (select min(id) from locations) + id % 50 from opportunities;
  insert into opportunity_skills
  select opportunity_id, skill_id, is_required, 1 + place % 3 from (
    select *, row_number() over (partition by opportunity_id, is_required order by md5(opportunity_id || ' ' || skill_id)) as place
    from opportunity_roles join job_role_skills using (role_id)
  ) as need where place <= case when is_required then 8 else 7 end;
  update opportunities set (required_count, optional_count) = (
    select count(*) filter (where is_required), count(*) filter (where not is_required) from opportunity_skills where opportunity_id = id
  );
  insert into skill_evidence (person_id, skill_id, level, source, recorded_at)
  select (select min(id) from people), skill_id, 1 + skill_id % 3, 'declared', now()
  from job_role_skills join job_roles on id = role_id where lower(title) = 'data scientist' order by md5(skill_id::text) limit 20`;

async function fill() {
  const settings = await newOrganisation('postgres');
  const imported = await trellis(settings, 'import', 'taxonomy', ...referenceFiles.esco);
  assert.equal(imported.code, 0, imported.stderr);
  await runSql(settings, fillSql, 'vacuum analyze');
  return settings;
}
let filled: ReturnType<typeof fill> | undefined;
export const filledOrganisation = () => (filled ??= fill());

type Call = Awaited<ReturnType<typeof signedIn>>['call'];

/** Times whole requests, one after another, for someone who has set preferences. */
const timeRequests =
  (name: string, target: number | undefined, request: (call: Call) => Promise<void>) =>
  async (): Promise<Result | string> => {
    if (!process.env.TRELLIS_TEST_DATABASE_URL || !hasReferenceData)
      return `“${name}” was not measured: it needs TRELLIS_TEST_DATABASE_URL and TRELLIS_REFERENCE_DATA.`;
    const server = await startServer(await filledOrganisation());
    try {
      const { call } = await signedIn(server.url);
      await call(setCareerPreferences, { workplaceModel: 'hybrid', locations: '1,2' });
      return await measureWait(name, { target }, () => request(call));
    } finally {
      await server.stop();
    }
  };

export const rankRoles = timeRequests('Rank 3,007 roles for one person', 0.03, async (call) => {
  const { items, total } = await call(listJobRoles, { pageSize: 12 });
  assert.equal(total, 3007);
  assert.ok((items[11]?.match?.score ?? 0) > 0);
});

export const rankVacancies = timeRequests(
  'Rank 5,000 vacancies for one person',
  0.03,
  async (call) => {
    const { items, total } = await call(findVacancies, { pageSize: 12 });
    assert.equal(total, 5000);
    assert.ok((items[11]?.match?.score ?? 0) > 0);
  },
);

export const countFilters = timeRequests(
  'Count every filter of 5,000 vacancies',
  undefined,
  async (call) => {
    const { buckets } = await call(getCareerFacets, { type: 'job_vacancy' });
    assert.equal(buckets[0]?.count, 5000);
  },
);
