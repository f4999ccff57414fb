import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { listAuditEntries } from '#contract/audit.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { chainAuditLog } from './chain-audit-log.ts';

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
