export default `
  alter table cards
    add column is_record_only boolean not null default false,
    add check (not is_record_only or status = 'archived');

  alter table enrolments add column replaced_id bigint references enrolments, add column expires_at timestamptz;
  create index on obligations (completion_id) where completion_id is not null;

  create table history_imports (
    id bigint generated always as identity primary key,
    file_id bigint references files on delete set null,
    file_name text not null,
    state text not null check (state in ('mapping', 'previewing', 'counting', 'ready', 'applying', 'done')),
    run integer not null default 0,
    progress integer not null default 0,
    layout jsonb not null,
    options jsonb not null,
    summary jsonb,
    failure jsonb,
    requested_by bigint references people,
    created_at timestamptz not null
  );

  create table history_import_courses (
    import_id bigint references history_imports on delete cascade,
    course integer,
    key text not null,
    name_key text not null,
    code text not null,
    title text not null,
    match text not null,
    card_id bigint references cards,
    usual_minutes integer not null,
    totals jsonb,
    primary key (import_id, course)
  );

  create table history_import_rows (
    import_id bigint references history_imports on delete cascade,
    row integer,
    course integer not null,
    outcome text not null check (outcome in ('new', 'known', 'repeated', 'skipped', 'rejected')),
    note jsonb,
    written_person text not null,
    person_id bigint,
    day date,
    completed_at timestamptz,
    score numeric(5, 2),
    credit_minutes integer,
    expires_on date,
    primary key (import_id, row)
  );

  create table course_names (
    id bigint generated always as identity primary key,
    key text not null unique,
    card_id bigint not null references cards
  );

  create table completion_origins (
    completion_id bigint primary key references completions,
    recorded_by bigint references people,
    reason text,
    import_id bigint references history_imports,
    row integer,
    person_id bigint,
    card_id bigint,
    course_name_id bigint,
    day date,
    check (num_nulls(import_id, row, person_id, card_id, course_name_id, day) in (0, 6)),
    constraint imported_once unique (card_id, person_id, day)
  );
  create index on completion_origins (course_name_id, person_id);
  create index on completion_origins (import_id, row);
`;
