import { sql } from 'kysely';
import { pathFields } from '#contract/endpoint.ts';

/** The table that a path's segment or a field stands for, where its name does not say so. */
const tablesByName = {
  accounts: 'ssoAccounts',
  attempts: 'quizAttempts',
  categories: 'skillCategories',
  checkins: 'checkinItems',
  checkouts: 'payments',
  courses: 'historyImportCourses',
  experiences: 'workExperiences',
  fields: 'customFields',
  givenAssignments: 'assignments',
  goals: 'mentorshipGoals',
  imports: 'scormImports',
  invitations: 'groupRequests',
  ledger: 'ledgerEntries',
  meetings: 'mentorshipMeetings',
  messages: 'streamMessages',
  missed: 'missedSearches',
  notes: 'mentorshipNotes',
  outbox: 'mails',
  posts: 'groupPosts',
  projects: 'opportunities',
  publicCards: 'cards',
  replyTos: 'comments',
  roles: 'jobRoles',
  rules: 'channelRules',
  units: 'orgUnits',
  vacancies: 'opportunities',
  webhooks: 'destinations',
};
const namesOfPeople =
  /^(person|user|manager|secondaryManager|reviewer|rater|instructor|owner|mentor|candidate|assignee|viewer)s$/;

const camelCase = (name) => name.replaceAll(/[-_](\w)/g, (_, next) => next.toUpperCase());
const plural = (name) => name.replace(/y$/, 'ie').replace(/ss$/, 'sse').replace(/s?$/, 's');

/** Some rows of each table, of every kind and state. Those that mention this person come first. */
export async function readStoredValues({ db, org }, personId: number, sparedIds: number[]) {
  const { rows: tables } = await sql`
    select tablename as name from pg_tables where schemaname = ${org.schema} order by 1`.execute(
    db,
  );
  const rowsOf = new Map();
  for (const { name } of tables) {
    const mentionsThem = `$.keyvalue() ? (@.key like_regex "._id$|_by$" && @.value == ${personId})`;
    const { rows } = await sql`
      select (jsonb_strip_nulls(jsonb_build_object('card_id', enrolments.card_id)) || row)::json as row
      from (
        select row, row_number() over (
          partition by row -> 'card_type', row -> 'type', row -> 'state', row -> 'status'
          order by row @? ${mentionsThem}::jsonpath desc, md5(row ->> 'id')
        ) as place
        from (select to_jsonb(one) as row from ${sql.table(name)} one limit 2000) some_rows
      ) ranked
      left join enrolments on enrolments.id = (row ->> 'enrolment_id')::bigint
      order by place, row @? ${mentionsThem}::jsonpath desc, md5(row ->> 'id') limit 25`.execute(
      db,
    );
    const usable = rows.map(({ row }) => row);
    rowsOf.set(
      camelCase(name),
      name === 'people' ? usable.filter(({ id }) => !sparedIds.includes(id)) : usable,
    );
  }

  const byColumn = new Map();
  for (const row of [...rowsOf.values()].flat())
    for (const [column, value] of Object.entries(row))
      if (value !== null) byColumn.set(column, [...(byColumn.get(column) ?? []), value]);

  const tableOf = (name) =>
    namesOfPeople.test(name) ? 'people' : (tablesByName[name] ?? (rowsOf.has(name) && name));
  const tableOfField = (field) => tableOf(plural(camelCase(field).replace(/Ids?$/, '')));

  return {
    /** What is stored under this name, or the ids of what it names. */
    valuesOf(field) {
      const ids = (rowsOf.get(tableOfField(field)) ?? []).flatMap(({ id }) => id ?? []);
      return ids.length > 0 && /id|s$/i.test(field) ? ids : (byColumn.get(camelCase(field)) ?? []);
    },

    /** For each row of the last thing in the endpoint's path: its columns, and the path's fields that lead to it. */
    subjectsOf(endpoint) {
      const steps = pathFields(endpoint).map((field) => {
        const [, segment = ''] = new RegExp(`([\\w-]+)/\\{${field}\\}`).exec(endpoint.path) ?? [];
        const table = (field !== 'id' && tableOfField(field)) || tableOf(camelCase(segment));
        return { field, table, column: `${camelCase(segment).replace(/s$/, '')}Id` };
      });
      const last = steps.findLast(({ table }) => table);
      return (rowsOf.get(last?.table) ?? []).map((row) => ({
        ...row,
        ...Object.fromEntries(
          steps.map((step) => [
            step.field,
            step === last
              ? (row[step.field] ?? row.id)
              : row[step.field === 'id' ? step.column : step.field],
          ]),
        ),
      }));
    },
  };
}
