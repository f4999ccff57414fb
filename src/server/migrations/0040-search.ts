/** Each table that search reads, with the source that it belongs to and its column for that source's id. */
const watched = [
  ['cards', 'cards', 'id'],
  ['card_skills', 'cards', 'card_id'],
  ['card_people', 'cards', 'card_id'],
  ['card_groups', 'cards', 'card_id'],
  ['people', 'people', 'id'],
  ['channels', 'channels', 'id'],
  ['groups', 'groups', 'id'],
  ['skills', 'skills', 'id'],
  ['job_roles', 'roles', 'id'],
  ['job_role_skills', 'roles', 'role_id'],
  ['opportunities', 'opportunities', 'id'],
  ['opportunity_skills', 'opportunities', 'opportunity_id'],
];

const triggers = watched.flatMap(([table, source, column]) =>
  Object.entries({ insert: 'new', update: 'new', delete: 'old' }).map(
    ([event, rows]) => `
      create trigger note_search_${event} after ${event} on ${table} referencing ${rows} table as changed
        execute function note_search_change('${source}', '${column}');`,
  ),
);

export default `
  create table search_changes (
    source text not null,
    ids bigint[] not null,
    made_by xid8 not null default pg_current_xact_id(),
    made_at timestamptz not null default now()
  );
  create index on search_changes (made_by);
  create function note_search_change() returns trigger language plpgsql as $$
    begin
      execute format(
        'insert into %I.search_changes (source, ids) select %L, array_agg(distinct %I) from changed having count(*) > 0',
        tg_table_schema, tg_argv[0], tg_argv[1]
      );
      return null;
    end
  $$;
  ${triggers.join('')}

  create table missed_searches (
    id bigint generated always as identity primary key,
    key text not null,
    day date not null,
    text text not null,
    times integer not null,
    unique (key, day)
  );
`;
