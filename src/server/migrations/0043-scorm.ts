export default `
  create table scorm_packages (
    id bigint generated always as identity primary key,
    file_id bigint unique references files on delete cascade,
    name text not null,
    state text not null check (state in ('waiting', 'unpacking', 'ready', 'failed')),
    percent smallint not null default 0,
    failure jsonb,
    course jsonb,
    report jsonb,
    created_at timestamptz not null,
    check (state <> 'ready' or (course is not null and report is not null and file_id is not null))
  );

  create table scorm_imports (
    id bigint generated always as identity primary key,
    package_id bigint not null references scorm_packages on delete cascade,
    imported_by bigint not null references people,
    creates_card boolean not null,
    card_id bigint references cards,
    created_at timestamptz not null
  );
  create index on scorm_imports (package_id);
  create index on scorm_imports (imported_by, id);

  create table scorm_files (
    package_id bigint references scorm_packages on delete cascade,
    folded_path text,
    path text,
    position bigint not null,
    stored_size bigint not null,
    size bigint not null,
    is_gzipped boolean not null,
    primary key (package_id, folded_path, path)
  );

  -- Room on each page lets a save rewrite its row in place.
  create table scorm_attempts (
    id bigint generated always as identity primary key,
    enrolment_id bigint not null references enrolments,
    package_id bigint not null references scorm_packages,
    card_version integer not null,
    item_count integer not null,
    completion text not null default 'unknown' check (completion in ('completed', 'incomplete', 'unknown')),
    success text not null default 'unknown' check (success in ('passed', 'failed', 'unknown')),
    score double precision check (score between 0 and 100),
    percent double precision not null default 0 check (percent between 0 and 100),
    seconds integer not null default 0,
    current_item integer,
    sequencing text,
    writer_hash text,
    visit integer not null default 0,
    visited_at timestamptz not null,
    stored_visit integer not null default 0,
    stored_number integer not null default 0,
    saves integer not null default 0,
    started_at timestamptz not null,
    saved_at timestamptz not null,
    earned_at timestamptz,
    ended_at timestamptz
  ) with (fillfactor = 70);
  create index on scorm_attempts (enrolment_id);
  create unique index on scorm_attempts (enrolment_id) where ended_at is null;
  create index on scorm_attempts (package_id);

  create table scorm_items (
    attempt_id bigint references scorm_attempts on delete cascade,
    item integer,
    round integer not null,
    state jsonb not null,
    suspend_data text,
    primary key (attempt_id, item)
  ) with (fillfactor = 70);

  create table scorm_answers (
    attempt_id bigint references scorm_attempts on delete cascade,
    item integer,
    round integer,
    position integer,
    fields jsonb not null,
    primary key (attempt_id, item, round, position)
  );

  create table scorm_traces (
    attempt_id bigint references scorm_attempts on delete cascade,
    slot integer,
    visit integer not null,
    visited_at timestamptz not null,
    calls jsonb not null,
    primary key (attempt_id, slot)
  );
`;
