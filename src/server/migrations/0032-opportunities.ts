export default `
  create table job_terms (
    id bigint generated always as identity primary key,
    kind text not null check (kind in ('level', 'track')),
    name text not null,
    name_key text not null,
    position integer not null,
    unique (kind, name_key)
  );
  alter table job_roles
    add column job_level_id bigint references job_terms on delete set null,
    add column career_track_id bigint references job_terms on delete set null;

  drop index job_role_skills_skill_id_idx;
  create index on job_role_skills (skill_id) include (role_id, is_required, level);

  create table opportunities (
    id bigint generated always as identity primary key,
    kind text not null check (kind in ('job_vacancy', 'project')),
    slug text not null unique,
    status text not null default 'draft' check (status in ('draft', 'published', 'closed')),
    title text not null,
    description text not null,
    thumbnail jsonb,
    time_zone text not null,
    opens_on date,
    opens_at timestamptz,
    application_deadline date,
    deadline_at timestamptz,
    closes_on date,
    closes_at timestamptz,
    start_date date,
    starts_at timestamptz,
    end_date date check (end_date >= start_date),
    ends_at timestamptz,
    is_application_required boolean not null,
    max_positions integer check (max_positions > 0),
    places_taken integer not null default 0 check (places_taken between 0 and coalesce(max_positions, places_taken)),
    certificate_card_id bigint references cards,
    languages text[] not null,
    time_zones text[] not null,
    time_commitment text not null,
    is_remote_possible boolean not null,
    workplace_model text,
    job_type text,
    schedule text,
    job_level_id bigint references job_terms on delete set null,
    career_track_id bigint references job_terms on delete set null,
    apply_url text,
    reference text unique,
    required_count integer not null default 0,
    optional_count integer not null default 0,
    search tsvector not null,
    version integer not null default 1,
    created_at timestamptz not null,
    published_at timestamptz,
    closed_at timestamptz,
    check ((max_positions is not null) = is_application_required)
  );
  create index on opportunities using gin (search);
  create index on opportunities (kind, status);

  create table opportunity_skills (
    opportunity_id bigint references opportunities on delete cascade,
    skill_id bigint references skills,
    is_required boolean not null,
    level smallint references proficiency_levels on update cascade,
    is_retired boolean not null default false,
    primary key (opportunity_id, skill_id)
  );
  create index on opportunity_skills (skill_id) include (opportunity_id, is_required, level, is_retired);

  create table opportunity_owners (
    opportunity_id bigint references opportunities on delete cascade,
    person_id bigint references people,
    primary key (opportunity_id, person_id)
  );
  create index on opportunity_owners (person_id);

  create table opportunity_roles (
    opportunity_id bigint references opportunities on delete cascade,
    role_id bigint references job_roles,
    primary key (opportunity_id, role_id)
  );
  create index on opportunity_roles (role_id);

  create table opportunity_locations (
    opportunity_id bigint references opportunities on delete cascade,
    location_id bigint references locations on delete cascade,
    primary key (opportunity_id, location_id)
  );
  create index on opportunity_locations (location_id);

  create table opportunity_units (
    opportunity_id bigint references opportunities on delete cascade,
    unit_id bigint references org_units on delete cascade,
    primary key (opportunity_id, unit_id)
  );
  create index on opportunity_units (unit_id);

  create table career_marks (
    person_id bigint references people,
    type text check (type in ('job_role', 'job_vacancy', 'project', 'mentorship')),
    item_id bigint,
    mark text check (mark in ('bookmark', 'dismiss') or (mark = 'aspire' and type = 'job_role')),
    is_shared boolean not null default false check (mark = 'aspire' or not is_shared),
    created_at timestamptz not null,
    primary key (person_id, type, mark, item_id)
  );

  create table career_preferences (
    person_id bigint primary key references people,
    wishes jsonb not null
  );

  create table saved_searches (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    type text not null,
    name text not null,
    filters jsonb not null,
    notifies boolean not null,
    checked_at timestamptz not null,
    created_at timestamptz not null
  );
  create index on saved_searches (person_id);
  create index on saved_searches (type, checked_at) where notifies;
`;
