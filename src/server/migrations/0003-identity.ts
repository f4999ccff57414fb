export default `
  create table passwords (
    person_id bigint primary key references people,
    hash text not null,
    set_at timestamptz not null
  );

  create table password_links (
    person_id bigint primary key references people,
    token_hash text not null unique,
    created_by bigint references people,
    expires_at timestamptz not null
  );

  create table sessions (
    token_hash text primary key,
    person_id bigint not null references people,
    created_at timestamptz not null,
    expires_at timestamptz not null
  );
  create index on sessions (person_id);

  create table sign_in_attempts (
    key_hash text primary key,
    count integer not null,
    expires_at timestamptz not null
  );
`;
