// Any module can store a skill or a level, and must then follow `skillsMerged` and `levelRemoved`.
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { sharedFields } from '#contract/opportunities.ts';
import { createJobRole, mergeSkill, removeLevel } from '#contract/taxonomy-editing.ts';
import { createOpportunity } from '#modules/opportunities/api.ts';
import { asPerson } from '#platform/context.ts';
import { newOrganisation } from '#testing/organisation.ts';

/** Where a merged skill's id stays on purpose, as `table.column`, with the reason. */
const keepsMergedId: Record<string, string> = {};

/**
 * A statement for each table with a foreign key to skills or levels, which gives it a row that names `:skill` at level 2. It is
 * run for both skills of a merge, so that the module must also cope with two rows that become one.
 */
const fillers: Record<string, string> = {
  skills: `insert into skills (name, name_key, description, alternative_labels, search, retired_at, merged_into)
    values ('Old', 'old', '', '{}', '', now(), :skill)`,
  skill_category_links: `with one as (insert into skill_categories (name) values ('Any') returning id)
    insert into skill_category_links select :skill, id from one`,
  broader_skills: `insert into broader_skills values (:skill, :above), (:below, :skill)`,
  related_skills: `insert into related_skills values (:skill, :above), (:above, :skill)`,
  skill_evidence: `insert into skill_evidence (person_id, skill_id, level, source, recorded_at) values (:person, :skill, 2, 'declared', now())`,
  imported_person_skills: `insert into imported_person_skills values (:person, :skill)`,
  learning_goals: `insert into learning_goals values (:person, :skill, 2, now())`,
  job_role_skills: `insert into job_role_skills values (:role, :skill, true, 2)`,
  retired_requirements: `insert into retired_requirements values (:otherRole, :skill, true, 2)`,
  opportunity_skills: `insert into opportunity_skills values (:project, :skill, true, 2)`,
  channel_rules: `with one as (
      insert into channels (slug, name, search, created_at) values ('any-1', 'Any', '', now()) on conflict do nothing returning id
    )
    insert into channel_rules (channel_id, kind, skill_id, value, posts_directly, created_by, created_at)
    select id, 'skill', :skill, '', true, :person, now() from (select id from one union select id from channels) own`,
  card_skills: `insert into card_skills (card_id, skill_id, level) values (:card, :skill, 2)`,
  credential_skills: `with one as (
      insert into credentials (person_id, kind, title, issuer, reference, url, issued_on, state, saved_at)
      values (:person, 'badge', 'Any', '', '', '', current_date, 'unproven', now()) returning id
    )
    insert into credential_skills select coalesce((select min(id) from credentials), id), :skill, 2 from one`,
  rating_request_skills: `with one as (
      insert into rating_requests (person_id, message, due_day, due_zone, due_at, created_at)
      values (:person, '', current_date, 'UTC', now(), now()) returning id
    )
    insert into rating_request_skills select coalesce((select min(id) from rating_requests), id), :skill from one`,
  mentor_skills: `with one as (
      insert into mentors (id, slug, description, languages, capacity, search, created_at)
      values (:person, 'pat-1', '', '{}', 1, '', now()) on conflict do nothing
    )
    insert into mentor_skills values (:person, :skill)`,
  mentorship_skills: `with one as (
      insert into mentorships (mentor_id, mentee_id, state, message, requested_at, closed_at)
      values (:person, :rater, 'declined', '', now(), now()) returning id
    )
    insert into mentorship_skills select coalesce((select min(id) from mentorships), id), :skill from one`,
  plan_skills: `with plan as (
      insert into plans (person_id, role_id, kind, status, created_at) values (:person, :role, 'career', 'DRAFT', now())
      on conflict do nothing returning id
    ),
    step as (insert into plan_steps select id, :role, 0, 'DRAFT', false, '{}', '{}' from plan),
    phase as (insert into plan_phases select id, :role, 1, 'DRAFT', false from plan),
    own as (select id from plan union select id from plans),
    content as (insert into plan_contents select id, :role, :skill, :card, 0, 'ADDED' from own)
    insert into plan_skills select id, :role, 1, :skill, 0, 2, true, 'open' from own`,
  skill_ratings: `insert into skill_ratings (person_id, rater_id, role, skill_id, level, comment, is_sealed, rated_at)
    values (:person, :rater, 'peer', :skill, 2, '', true, now())`,
  skill_suggestions: `insert into skill_suggestions (person_id, skill_id, source, excerpt, strength, created_at)
    values (:rater, :skill, 'text', '[]', 1, now())`,
  dismissed_skills: `insert into dismissed_skills values ('person', :person, :skill, now())`,
};

let org, from, into;

async function referencesTo(target: string) {
  const { rows } = await sql`
    select relname as table, attname as column from pg_constraint
    join pg_class on pg_class.oid = conrelid
    join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where contype = 'f' and confrelid = ${target}::regclass order by 1, 2
  `.execute(org.ctx.db);
  return rows;
}

/** The columns with a foreign key to the target that hold this value, and those that do not. */
async function holding(target: string, value: number) {
  const found = { held: [], lacking: [] };
  for (const { table, column } of await referencesTo(target)) {
    const { rows } =
      await sql`select 1 from ${sql.table(table)} where ${sql.ref(column)} = ${value}`.execute(
        org.ctx.db,
      );
    found[rows.length > 0 ? 'held' : 'lacking'].push(`${table}.${column}`);
  }
  return found;
}

beforeAll(async () => {
  org = await newOrganisation();
  const [above, below, ...merged] = await org.skills(['Above', 'Below', 'From', 'Into']);
  [from, into] = merged;
  const ids = {
    above,
    below,
    person: (await org.person('Pat')).id,
    rater: org.admin.id,
    card: (await org.card()).id,
    role: (await org.admin.call(createJobRole, { title: 'One' })).id,
    project: (
      await createOpportunity(
        asPerson(org.ctx, org.admin.id),
        'project',
        sharedFields.parse({ title: 'Any' }),
      )
    ).id,
    otherRole: (await org.admin.call(createJobRole, { title: 'Other' })).id,
  };
  const references = [
    ...(await referencesTo('skills')),
    ...(await referencesTo('proficiency_levels')),
  ];
  for (const table of new Set(references.map((reference) => reference.table)))
    for (const skill of table in fillers ? merged : [])
      await sql
        .raw(fillers[table].replaceAll(/:(\w+)/g, (_, name) => ({ ...ids, skill })[name]))
        .execute(org.ctx.db);
});

test('after a merge, every table names the skill that was kept, and none the other', async () => {
  expect((await holding('skills', from)).lacking, 'Give these tables a filler').toEqual([]);
  await org.admin.call(mergeSkill, { id: from, intoId: into });
  expect((await holding('skills', from)).held).toEqual(Object.keys(keepsMergedId));
  // The skill that was kept is not retired, so no requirement of it is put aside.
  expect((await holding('skills', into)).lacking).toEqual(['retired_requirements.skill_id']);
});

test('every table lets go of a level that is removed, and follows the renumbering', async () => {
  await sql`insert into retired_requirements select min(id), ${from}, true, 2 from job_roles`.execute(
    org.ctx.db,
  );
  expect((await holding('proficiency_levels', 2)).lacking, 'Give these tables a filler').toEqual(
    [],
  );
  await org.admin.call(removeLevel, { level: 2, intoLevel: 3, version: 1 });
  expect((await holding('proficiency_levels', 2)).lacking).toEqual([]);
  expect((await holding('proficiency_levels', 3)).held).toEqual([]);
});
