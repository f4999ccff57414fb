export default `
  alter table sessions
    add column id bigint generated always as identity unique,
    add column method text not null default 'password' check (method in ('password', 'sso')),
    add column address text not null default '',
    add column user_agent text not null default '',
    add column active_at timestamptz,
    add column is_verified boolean not null default false,
    add column acting_as bigint references people,
    add column acting_type text check (acting_type in ('impersonation', 'user_dashboard', 'manager_dashboard')),
    add check ((acting_as is null) = (acting_type is null));
  update sessions set active_at = created_at;
  alter table sessions alter column active_at set not null;

  alter table password_links add column email text;
  update password_links set email = people.email from people where people.id = person_id;

  create table authenticators (
    person_id bigint primary key references people,
    sealed_secret text not null,
    last_time_step bigint not null,
    created_at timestamptz not null
  );

  create table recovery_codes (
    person_id bigint references authenticators on delete cascade,
    code_hash text,
    primary key (person_id, code_hash)
  );

  create table trusted_browsers (
    token_hash text primary key,
    person_id bigint not null references authenticators on delete cascade,
    expires_at timestamptz not null
  );
  create index on trusted_browsers (person_id);

  create table password_resets (
    token_hash text primary key,
    person_id bigint not null references people,
    email text not null,
    expires_at timestamptz not null
  );
  create index on password_resets (person_id);

  create table delegates (
    manager_id bigint references people,
    delegate_id bigint references people check (delegate_id <> manager_id),
    primary key (manager_id, delegate_id)
  );
  create index on delegates (delegate_id);

  create table registrations (
    id bigint generated always as identity primary key,
    email text not null,
    source text not null check (source in ('sign_up', 'pre_registration', 'invitation')),
    state text not null check (state in ('unverified', 'waiting', 'invited', 'accepted', 'declined')),
    first_name text not null,
    last_name text not null,
    message text not null,
    custom_fields jsonb not null,
    token_hash text unique,
    invited_by bigint references people,
    created_at timestamptz not null,
    expires_at timestamptz not null
  );
  create index on registrations (email);

  alter table mails alter column person_id drop not null, add column letter jsonb,
    add check (person_id is not null or letter is not null);

  create table profiles (
    person_id bigint primary key references people,
    handle text unique,
    bio text not null default '',
    date_format text,
    is_accessibility_mode boolean not null default false,
    landing_path text,
    default_group_id bigint references groups,
    onboarded_at timestamptz
  );
  -- Whoever could already sign in has no need of a welcome.
  insert into profiles (person_id, onboarded_at) select person_id, set_at from passwords;

  create table onboarding_steps (
    person_id bigint references people,
    step text,
    job_role_id bigint references job_roles on delete set null,
    primary key (person_id, step)
  );

  create table brand_assets (
    kind text primary key check (kind in ('logo', 'favicon', 'font')),
    content bytea not null,
    hash text not null
  );

  create table menu (layout text not null, items jsonb not null, version integer not null);
  create unique index one_menu on menu ((true));

  create table feature_groups (
    feature text,
    group_id bigint references groups,
    primary key (feature, group_id)
  );

  create table calendar_feeds (
    person_id bigint primary key references people,
    token_hash text not null unique,
    created_at timestamptz not null
  );
`;
