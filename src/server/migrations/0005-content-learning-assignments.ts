export default `
  create table cards (
    id bigint generated always as identity primary key,
    slug text not null unique,
    card_type text not null check (card_type in ('article', 'link')),
    status text not null check (status in ('draft', 'published', 'archived')),
    title text not null,
    summary text not null,
    excerpt text not null,
    body text not null,
    url text,
    duration_minutes integer,
    reading_minutes integer,
    author_id bigint not null references people,
    search tsvector not null,
    version integer not null default 1,
    created_at timestamptz not null,
    published_at timestamptz,
    check (status <> 'published' or published_at is not null)
  );
  create index on cards (author_id);
  create index on cards ((coalesce(published_at, created_at)), id);
  create index on cards using gin (search);

  create table card_skills (
    card_id bigint references cards,
    skill_id bigint references skills,
    level smallint not null references proficiency_levels on update cascade,
    primary key (card_id, skill_id)
  );
  create index on card_skills (skill_id);

  create table card_versions (
    card_id bigint references cards,
    version integer,
    content jsonb not null,
    published_at timestamptz not null,
    primary key (card_id, version)
  );
  create trigger append_only before update or delete or truncate on card_versions
    execute function refuse_change();

  create table enrolments (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    card_id bigint not null references cards,
    cycle integer not null default 1,
    started_at timestamptz not null,
    completed_at timestamptz,
    unique (person_id, card_id, cycle)
  );
  create index on enrolments (card_id);

  create table completions (
    id bigint generated always as identity primary key,
    enrolment_id bigint not null unique references enrolments,
    person_id bigint not null references people,
    card_id bigint not null,
    card_version integer not null,
    completed_at timestamptz not null,
    recorded_at timestamptz not null,
    score numeric(5, 2),
    source text not null,
    foreign key (card_id, card_version) references card_versions
  );
  create index on completions (card_id, person_id);
  create trigger append_only before update or delete or truncate on completions
    execute function refuse_change();

  create table assignments (
    id bigint generated always as identity primary key,
    card_id bigint not null references cards,
    assigned_by bigint not null references people,
    due_date date,
    message text not null,
    created_at timestamptz not null
  );

  create table obligations (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    card_id bigint not null references cards,
    status text not null check (status in ('open', 'completed', 'withdrawn')),
    due_date date,
    due_zone text,
    due_at timestamptz,
    completion_id bigint references completions,
    created_at timestamptz not null,
    closed_at timestamptz,
    check (num_nulls(due_date, due_zone, due_at) in (0, 3)),
    check ((status = 'completed') = (completion_id is not null)),
    check ((status = 'open') = (closed_at is null))
  );
  create unique index one_open_obligation on obligations (card_id, person_id) where status = 'open';
  create index on obligations (person_id, card_id);

  create table obligation_reasons (
    obligation_id bigint references obligations,
    assignment_id bigint references assignments,
    withdrawn_at timestamptz,
    primary key (obligation_id, assignment_id)
  );
`;
