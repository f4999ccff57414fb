// Any module can store something about a person, and must then say in its `privacy.ts` how to export and erase it.
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { camelCase, exportedColumns, loadColumns } from '#modules/privacy/export-own-data.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { modules } from './modules.ts';

/** What looks as if it referred to a person, or to a row of theirs, and does not. */
const impersonal = {
  'auditChain.entryId': 'hashes alone',
  'auditUnchained.entryId': 'ids alone',
  'mentorships.closedBy': 'a side, not an id',
  'destinations.identifiesBy': 'a choice, not an id',
  'searchChanges.madeBy': 'a transaction',
  'taxonomyChanges.madeBy': 'a transaction',
  'fileLinks.ownerId': 'follows the `files` of each rule',
  'approvalRequests.approverIds': 'a copy of the ids that a card’s gate lists',
  'planSteps.mentorIds': 'ids that the plan’s owner chose',
};

const rules = modules.flatMap(({ personalData }) => personalData?.rules ?? []);

let ctx;
beforeAll(async () => {
  ({ ctx } = await newOrganisation());
});

/** Columns that hold a person's id, by a foreign key or by their name, and tables that hang on a person's own rows. */
async function unprovided(db) {
  const { rows } = await sql`
    select own.relname as table, attname as column, (
      select array_agg(target.relname::text) from pg_constraint join pg_class target on target.oid = confrelid
      where contype = 'f' and conrelid = own.oid and attnum = conkey[1]
    ) as targets
    from pg_class own join pg_attribute on attrelid = own.oid
    where own.relnamespace = current_schema()::regnamespace and own.relkind = 'r' and attnum > 0 and not attisdropped
  `.execute(db);

  // What someone makes for the organisation stays the organisation's, with all that hangs on it.
  const shared = new Set(['cards', 'files', 'assignments', 'notices', 'coinGrants']);
  const personal = new Set(
    rules
      .filter(({ table, topic }) => topic !== 'actions' && !shared.has(table))
      .map(({ table }) => table),
  );
  return rows
    .map(({ table, column, targets }) => ({
      table: camelCase(table),
      column: camelCase(column),
      targets: (targets ?? []).map(camelCase),
    }))
    .filter(({ table, column, targets }) => {
      const own = rules.filter((rule) => rule.table === table);
      const isPerson =
        targets.includes('people') ||
        /^(person|author|actor|approver|manager|owner|mentor|rater|user)Ids?$|By$/.test(column);
      return isPerson
        ? !own.some(({ by }) => [by].flat().includes(column))
        : own.length === 0 && targets.some((target) => personal.has(target));
    })
    .map(({ table, column }) => `${table}.${column}`);
}

test('every table that refers to a person has a rule for export and erasure', async () => {
  expect(
    (await unprovided(ctx.db)).toSorted(),
    'Give these a rule in their module’s privacy.ts',
  ).toEqual(Object.keys(impersonal).toSorted());
});

test('a new table with no rule is noticed', async () => {
  const db = await ctx.db.startTransaction().execute();
  try {
    await sql`create table diaries (keeper bigint references people, author_id bigint, enrolment bigint references enrolments)`.execute(
      db,
    );
    expect((await unprovided(db)).filter((column) => !(column in impersonal)).toSorted()).toEqual([
      'diaries.authorId',
      'diaries.enrolment',
      'diaries.keeper',
    ]);
  } finally {
    await db.rollback().execute();
  }
});

test('no rule exports a secret', async () => {
  const columns = await loadColumns(ctx);
  const exported = rules.flatMap((rule) =>
    exportedColumns(rule, columns).map((column) => `${rule.table}.${column}`),
  );
  expect(exported).toContain('people.email');
  expect(
    exported.filter((column) => /\..*(hash|sealed|secret|token|letter)/i.test(column)),
  ).toEqual([]);
});
