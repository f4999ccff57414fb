export default `
  create table sso_providers (
    id uuid primary key,
    protocol text not null check (protocol in ('oidc', 'saml')),
    name text not null,
    name_key text not null unique,
    is_enabled boolean not null default false,
    creates_accounts boolean not null default true,
    allowed_domains text[] not null default '{}',
    mapping jsonb not null,
    withheld_permissions text[] not null,
    metadata_url text not null default '',
    metadata jsonb,
    loaded_at timestamptz,
    client_id text not null default '',
    sealed_secret text,
    own_certificate text,
    version integer not null default 1,
    created_at timestamptz not null,
    check (metadata is not null or not is_enabled)
  );

  create table sso_accounts (
    id bigint generated always as identity primary key,
    provider_id uuid not null references sso_providers on delete cascade,
    person_id bigint not null references people,
    subject text not null,
    label text not null,
    is_origin boolean not null,
    linked_at timestamptz not null,
    used_at timestamptz not null,
    unique (provider_id, subject),
    unique (person_id, provider_id)
  );

  create table sso_sessions (
    session_id bigint primary key references sessions (id) on delete cascade,
    provider_id uuid not null references sso_providers on delete cascade,
    remote_name text not null,
    remote_id text,
    sealed_logout_hint text not null
  );
  create index on sso_sessions (provider_id, remote_name);
  create index on sso_sessions (provider_id, remote_id);

  create table sso_attempts (
    state_hash text primary key,
    provider_id uuid not null references sso_providers on delete cascade,
    provider_version integer not null,
    browser_hash text not null,
    return_path text not null,
    is_test boolean not null,
    is_answered boolean not null default false,
    ticket_hash text unique,
    sealed_identity text,
    expires_at timestamptz not null
  );

  create table sso_seen_messages (
    provider_id uuid references sso_providers on delete cascade,
    id_hash text,
    expires_at timestamptz not null,
    primary key (provider_id, id_hash)
  );

  create table sso_tests (
    provider_id uuid primary key references sso_providers on delete cascade,
    result jsonb not null,
    at timestamptz not null,
    expires_at timestamptz not null
  );
`;
