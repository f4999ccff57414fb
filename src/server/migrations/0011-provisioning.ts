export default `
  create table api_tokens (
    id bigint generated always as identity primary key,
    name text not null,
    token_hash text not null unique,
    scopes text[] not null,
    owner_id bigint not null references people,
    created_at timestamptz not null,
    expires_at timestamptz,
    last_used_at timestamptz,
    ended_at timestamptz,
    end_reason text check (end_reason in ('revoked', 'owner_left')),
    check ((ended_at is null) = (end_reason is null))
  );

  create index people_by_lower_employee_id on people (lower(employee_id));

  create table scim_users (
    person_id bigint primary key references people,
    user_name_key text not null,
    external_id text,
    resource jsonb not null,
    snapshot jsonb not null,
    provided text[] not null,
    awaited_manager text,
    updated_at timestamptz not null,
    deleted_at timestamptz
  );
  create unique index one_user_of_a_name on scim_users (user_name_key) where deleted_at is null;
  create index on scim_users (user_name_key) where deleted_at is not null;
  create index on scim_users (lower(external_id));
  create index on scim_users (awaited_manager) where awaited_manager is not null;

  create table scim_groups (
    group_id bigint primary key references groups,
    display_name text not null,
    display_name_key text not null,
    external_id text,
    updated_at timestamptz not null
  );
  create index on scim_groups (display_name_key);
  create index on scim_groups (external_id);

  create table scim_held_places (
    group_id bigint references scim_groups,
    person_id bigint references people,
    primary key (group_id, person_id)
  );
  create index on scim_held_places (person_id);

  create table scim_log (
    id bigint generated always as identity primary key,
    at timestamptz not null,
    token_id bigint references api_tokens,
    event text not null,
    subject text,
    joined_count integer not null default 0,
    left_count integer not null default 0,
    refusal jsonb
  );
`;
