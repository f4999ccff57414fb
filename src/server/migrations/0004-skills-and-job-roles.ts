export default `
  create table proficiency_levels (level smallint primary key check (level > 0), name text not null);
  insert into proficiency_levels values (1, 'Beginner'), (2, 'Intermediate'), (3, 'Advanced');

  create table skill_categories (
    id bigint generated always as identity primary key,
    external_id text unique,
    parent_id bigint references skill_categories,
    name text not null
  );

  create table skills (
    id bigint generated always as identity primary key,
    source text,
    external_id text unique,
    name text not null,
    name_key text not null,
    description text not null,
    alternative_labels text[] not null,
    search tsvector not null
  );
  create index on skills using gin (search);

  create table skill_category_links (
    skill_id bigint references skills,
    category_id bigint references skill_categories,
    primary key (skill_id, category_id)
  );

  create table broader_skills (
    skill_id bigint references skills,
    broader_id bigint references skills check (broader_id <> skill_id),
    primary key (skill_id, broader_id)
  );
  create index on broader_skills (broader_id);

  create table related_skills (
    skill_id bigint references skills,
    related_id bigint references skills check (related_id <> skill_id),
    primary key (skill_id, related_id)
  );

  create table skill_evidence (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    skill_id bigint not null references skills,
    level smallint not null references proficiency_levels on update cascade,
    source text not null check (source in ('declared', 'content', 'credential', 'project', 'peer', 'manager')),
    origin_id bigint,
    origin_name text,
    confirmed_by bigint references people check (confirmed_by <> person_id),
    recorded_at timestamptz not null,
    expires_at timestamptz,
    unique nulls not distinct (person_id, skill_id, source, origin_id)
  );

  create table job_roles (
    id bigint generated always as identity primary key,
    source text,
    external_id text unique,
    title text not null,
    description text not null,
    family text,
    alternative_labels text[] not null,
    required_count integer not null default 0,
    optional_count integer not null default 0,
    search tsvector not null
  );
  create index on job_roles using gin (search);
  alter table people add foreign key (job_role_id) references job_roles;

  create table job_role_skills (
    role_id bigint references job_roles,
    skill_id bigint references skills,
    is_required boolean not null,
    level smallint references proficiency_levels on update cascade,
    primary key (role_id, skill_id)
  );
  create index on job_role_skills (skill_id);

  create table taxonomy_imports (
    id bigint generated always as identity primary key,
    file_ids jsonb not null,
    file_names jsonb not null,
    state text not null check (state in ('reading', 'saving', 'done', 'failed')),
    progress integer not null default 0,
    counts jsonb,
    skipped jsonb,
    failure jsonb,
    requested_by bigint references people,
    created_at timestamptz not null
  );
`;
