import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { listAuditEntries, verifyAuditLog } from '#contract/audit.ts';
import { getMe } from '#contract/identity.ts';
import { editPerson } from '#contract/people.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { chainAuditLog } from './chain-audit-log.ts';
import { verifyAuditLog as verify } from './verify-audit-log.ts';

test('an entry says who did what, and keeps personal values apart', async () => {
  const { admin, ctx } = await newOrganisation();
  const { items } = await admin.call(listAuditEntries, { action: 'session.started' });
  expect(items).toMatchObject([
    {
      at: '2025-03-03T09:00:00.000Z',
      actor: { name: 'Ada Admin' },
      details: { address: '127.0.0.1' },
    },
  ]);
  expect(
    JSON.stringify(await ctx.db.selectFrom('auditEntries').selectAll().execute()),
  ).not.toContain('127.0.0.1');
});

test('every entry is chained once, however often the job runs', async () => {
  const org = await newOrganisation();
  await chainAuditLog.run(org.ctx);
  await org.card();
  await Promise.all([chainAuditLog.run(org.ctx), chainAuditLog.run(org.ctx)]);

  const { total } = await org.admin.call(listAuditEntries);
  const chain = await org.ctx.db.selectFrom('auditChain').selectAll().orderBy('position').execute();
  expect(chain.map(({ position }) => position)).toEqual(
    Array.from({ length: total }, (_, index) => index + 1),
  );
  expect(new Set(chain.map(({ hash }) => hash)).size).toBe(total);
});

test.each(['audit_entries', 'audit_chain', 'completions', 'card_versions', 'person_facts'])(
  '%s is append-only',
  async (table) => {
    const { ctx } = await newOrganisation();
    await expect(sql`delete from ${sql.table(table)}`.execute(ctx.db)).rejects.toThrow(
      'append-only',
    );
  },
);

test('an auditor searches by person, detail and day, sees before and after, and administers nothing', async () => {
  const org = await newOrganisation();
  const [lea, kim] = [await org.person('Lea'), await org.person('Kim')];
  await org.set({ orgTimeZone: 'Pacific/Auckland' });
  // Already 4 March there.
  org.clock.set('2025-03-03T11:30:00Z');
  const [admin, auditor] = [await org.signedIn(org.admin.id), await org.person('Aud', 'auditor')];
  await admin.call(editPerson, {
    id: lea.id,
    version: 1,
    firstName: 'Lea',
    jobTitle: '100% Pilot',
    managerId: kim.id,
  });

  const found = async (filters) =>
    (await auditor.call(listAuditEntries, { action: 'person.updated', ...filters })).items;
  expect((await found({ q: '100% pil' }))[0].details.changes).toEqual([
    { field: 'jobTitle', before: null, after: '100% Pilot' },
    { field: 'managerId', before: null, after: 'Kim' },
  ]);
  for (const filters of [
    { q: 'lea' },
    { q: 'ada' },
    { personId: lea.id },
    { from: '2025-03-04', to: '2025-03-04' },
  ])
    expect([filters, (await found(filters)).length]).toEqual([filters, 1]);
  for (const filters of [
    { q: 'aud' },
    { q: 'changes' },
    { personId: kim.id },
    { to: '2025-03-03' },
    { from: '2025-03-05' },
  ])
    expect([filters, await found(filters)]).toEqual([filters, []]);

  const member = (await (await org.signedIn(lea.id)).call(getMe)).permissions;
  expect((await auditor.call(getMe)).permissions.filter((held) => !member.includes(held))).toEqual([
    'VIEW_AUDIT_LOG',
  ]);
});

test('verifying finds an entry that was changed, removed or slipped in, and a chain that was cut short', async () => {
  const org = await newOrganisation();
  await org.card();
  await chainAuditLog.run(org.ctx);
  const whole = await org.admin.call(verifyAuditLog);
  expect(whole).toMatchObject({
    fault: null,
    waiting: 0,
    checked: (await org.admin.call(listAuditEntries)).total,
  });
  const ids = (
    await org.ctx.db.selectFrom('auditChain').select('entryId').orderBy('position').execute()
  ).map(({ entryId }) => entryId);
  const remove = (id) => [
    `delete from audit_chain where entry_id = ${id}`,
    `delete from audit_entries where id = ${id}`,
  ];

  async function faultAfter(statements, input = {}) {
    const db = await org.ctx.db.startTransaction().execute();
    try {
      for (const statement of ['set local session_replication_role = replica', ...statements])
        await sql.raw(statement).execute(db);
      return (await verify({ ...org.ctx, db }, input)).fault;
    } finally {
      await db.rollback().execute();
    }
  }
  expect(await faultAfter([`update audit_entries set actor_id = 99 where id = ${ids[1]}`])).toEqual(
    { kind: 'changed', entryId: ids[1] },
  );
  expect(await faultAfter(remove(ids[1]))).toEqual({ kind: 'missing', entryId: ids[2] });
  expect(await faultAfter(remove(ids.at(-1)).slice(1))).toEqual({
    kind: 'missing',
    entryId: ids.at(-1),
  });
  expect(
    await faultAfter([
      `insert into audit_entries (at, action, details) values (now(), 'mail.read', '{}')`,
    ]),
  ).toMatchObject({ kind: 'unlinked' });
  expect(await faultAfter(remove(ids.at(-1)), { knownHash: whole.hash })).toEqual({
    kind: 'rewritten',
    entryId: null,
  });

  await org.card();
  expect(await org.admin.call(verifyAuditLog, { knownHash: whole.hash })).toMatchObject({
    fault: null,
    hash: whole.hash,
  });
});
