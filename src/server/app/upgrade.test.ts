import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { listAccessRoles } from '#contract/access-roles.ts';
import { listMyAssignments, listTeamAssignments } from '#contract/assignments.ts';
import { getCardDraft } from '#contract/authoring.ts';
import { getMe, listDevices } from '#contract/identity.ts';
import { listCards } from '#contract/learning.ts';
import { migrate } from '#platform/db/migrate.ts';
import { hashToken } from '#platform/tokens.ts';
import { startOfTest } from '#testing/app.ts';
import { createClient } from '#testing/client.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { organisationMigrations } from '../migrations/organisation.ts';
import { migrateOrganisation, organisationsCache } from './installation.ts';

test('a session, a role, a setting, cards and assignments from before onboarding and drafts existed carry on', async () => {
  const { app } = await newOrganisation();
  const draft = {
    schema: `old_${randomUUID().slice(0, 8)}`,
    host: `${randomUUID()}.test`,
    isSample: false,
    parentId: null,
  };
  const { db } = app.installation;
  const { id } = await db
    .insertInto('organisations')
    .values({ ...draft, createdAt: new Date() })
    .returning('id')
    .executeTakeFirstOrThrow();
  const ctx = app.installation.contextFor({ ...draft, id });

  await sql`create schema ${sql.id(draft.schema)}`.execute(db);
  await ctx.db.transaction().execute(async (trx) => {
    await migrate(trx, organisationMigrations.slice(0, 7));
    await sql
      .raw(`
      insert into org_units (name, name_key) values ('Sales', 'sales');
      insert into people (email, first_name, last_name, status, is_imported, search, created_at, unit_id)
        values ('old@example.com', 'Olga', 'Old', 'active', false, '', now(), 1);
      insert into person_roles values (1, 'org_admin');
      insert into passwords values (1, 'hash', now());
      insert into settings values ('orgName', '"Old Company"', 1);
      insert into cards (slug, card_type, status, title, summary, excerpt, body, reading_minutes, author_id, search, version, created_at, published_at)
        values ('a-1', 'article', 'published', 'Knots', '', 'Tie', '<p>Tie</p>', 1, 1, '', 3, now(), now()),
          ('a-2', 'article', 'draft', 'Sails', 'Soon', '', '', null, 1, '', 1, now(), null);
      insert into card_versions values (1, 3, '{"cardType": "article", "title": "Knots", "body": "<p>Tie</p>"}', now());
      insert into enrolments (person_id, card_id, started_at, completed_at) values (1, 1, now(), now());
      insert into completions (enrolment_id, person_id, card_id, card_version, completed_at, recorded_at, source)
        values (1, 1, 1, 3, now(), now(), 'self');
      insert into assignments (card_id, assigned_by, due_date, message, created_at)
        values (1, 1, null, '', '2025-01-01'), (1, 1, '2025-04-01', 'Soon', '2025-02-01'), (1, 1, '2025-05-01', 'Later', '2025-02-02'), (1, 1, null, 'Gone', '2025-02-03');
      insert into obligations (person_id, card_id, status, due_date, due_zone, due_at, completion_id, created_at, closed_at)
        values (1, 1, 'completed', null, null, null, 1, '2025-01-01', '2025-01-09'),
          (1, 1, 'open', '2025-04-01', 'UTC', '2025-04-01T23:59:59Z', null, '2025-02-01', null);
      insert into obligation_reasons values (1, 1, null), (2, 2, null), (2, 3, null), (2, 4, '2025-02-04');
      insert into sessions values ('${hashToken('old token')}', 1, '${startOfTest}', '2030-01-01')
    `)
      .execute(trx);
  });
  await migrateOrganisation(ctx);
  await organisationsCache.forget(ctx, 'all');

  const olga = createClient(app.server, draft.host, 'old token');
  expect(await olga.call(getMe)).toMatchObject({
    onboardingCompleted: true,
    department: { name: 'Sales' },
    permissions: expect.arrayContaining([
      'IMPERSONATE',
      'MANAGE_SIGN_IN',
      'ENABLE_UNIFIED_NAVIGATION',
    ]),
  });
  expect((await olga.call(listDevices)).items).toMatchObject([{ isCurrent: true, browser: null }]);
  expect((await olga.call(listAccessRoles)).items).toHaveLength(7);
  expect((await olga.call(listCards)).items).toMatchObject([
    { summary: 'Tie', durationMinutes: 1, progress: { state: 'completed' } },
  ]);
  expect((await olga.call(listMyAssignments)).items).toMatchObject([
    {
      id: 2,
      due: { at: '2025-04-01T23:59:59.000Z' },
      reasons: [{ message: 'Soon' }, { message: 'Later', dueDate: '2025-05-01' }],
    },
  ]);
  expect((await olga.call(listTeamAssignments, { people: 'everyone' })).counts.completed).toBe(1);
  expect(await olga.call(getCardDraft, { id: 1 })).toMatchObject({
    card: { publishedVersion: 3 },
    fields: { body: '<p>Tie</p>', audience: 'everyone' },
  });
  expect((await olga.call(getCardDraft, { id: 2 })).fields.summary).toBe('Soon');
});
