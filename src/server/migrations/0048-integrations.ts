export default `
  create table destinations (
    id bigint generated always as identity primary key,
    kind text not null check (kind in ('webhook', 'lrs')),
    namespace uuid not null default gen_random_uuid(),
    name text not null,
    url text not null,
    events text[] not null,
    username text not null default '',
    identifies_by text not null default 'account' check (identifies_by in ('account', 'email')),
    sealed_secret text not null,
    sealed_former_secret text,
    former_secret_until timestamptz,
    state text not null default 'active' check (state in ('active', 'paused', 'gone', 'failing')),
    failing_since timestamptz,
    resting_until timestamptz,
    version integer not null default 1
  );
  create unique index one_record_store on destinations (kind) where kind = 'lrs';

  create table deliveries (
    id bigint generated always as identity primary key,
    destination_id bigint not null references destinations on delete cascade,
    message_id uuid not null default gen_random_uuid(),
    event text not null,
    subject_ids bigint[] not null,
    created_at timestamptz not null,
    state text not null default 'pending' check (state in ('pending', 'delivered', 'failed')),
    failures integer not null default 0,
    due_at timestamptz not null,
    attempts jsonb not null default '[]'
  );
  create index on deliveries (destination_id, id);
  create index on deliveries (destination_id, due_at, id) where state = 'pending';

  create table people_feeds (
    id boolean primary key default true check (id),
    source text not null check (source in ('address', 'folder')),
    location text not null,
    username text not null,
    sealed_secret text,
    weekdays integer[] not null,
    time text not null,
    options jsonb not null,
    next_run_at timestamptz,
    saved_by bigint references people,
    version integer not null default 1
  );

  create table people_feed_runs (
    id bigint generated always as identity primary key,
    started_at timestamptz not null,
    is_scheduled boolean not null,
    state text not null check (state in ('running', 'applied', 'held', 'confirmed', 'skipped', 'failed')),
    fingerprint text,
    import_id bigint references people_imports on delete set null,
    summary jsonb,
    failure jsonb
  );
  create unique index one_running_feed on people_feed_runs (state) where state = 'running';
`;
