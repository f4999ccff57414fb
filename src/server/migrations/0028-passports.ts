export default `
  create table credentials (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    kind text not null check (kind in ('certification', 'licence', 'badge')),
    title text not null,
    issuer text not null,
    reference text not null,
    url text not null,
    file_id bigint references files on delete set null,
    issued_on date not null,
    expires_on date check (expires_on >= issued_on),
    version integer not null default 0,
    state text not null check (state in ('unproven', 'pending', 'verified', 'declined')),
    saved_at timestamptz not null,
    decided_by bigint references people check (decided_by <> person_id),
    decided_at timestamptz,
    comment text not null default '',
    reminded_of date
  );
  create index on credentials (person_id);
  create index on credentials (saved_at) where state = 'pending';
  create index on credentials (expires_on) where reminded_of is distinct from expires_on;

  create table credential_skills (
    credential_id bigint references credentials on delete cascade,
    skill_id bigint references skills,
    level smallint not null references proficiency_levels on update cascade,
    primary key (credential_id, skill_id)
  );

  create table work_experiences (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    title text not null,
    employer text not null,
    started_on date not null,
    ended_on date check (ended_on >= started_on),
    description text not null
  );
  create index on work_experiences (person_id);
`;
