export default `
  create table reports (
    id bigint generated always as identity primary key,
    owner_id bigint not null references people,
    name text not null,
    description text not null,
    definition jsonb not null,
    schedule jsonb,
    next_run_at timestamptz,
    version integer not null default 1,
    updated_at timestamptz not null,
    check ((schedule is null) = (next_run_at is null))
  );
  create index on reports (owner_id);
  create index on reports (next_run_at) where next_run_at is not null;

  create table report_people (
    report_id bigint not null references reports on delete cascade,
    person_id bigint not null references people,
    primary key (report_id, person_id)
  );
  create index on report_people (person_id);

  create table report_groups (
    report_id bigint not null references reports on delete cascade,
    group_id bigint not null references groups,
    primary key (report_id, group_id)
  );

  create index if not exists completions_by_time on completions (completed_at, id);
`;
