export default `
  create table course_sources (
    id bigint generated always as identity primary key,
    name text not null,
    tracking text not null check (tracking in ('self', 'fetch', 'push')),
    progress_url text not null,
    sealed_token text,
    push_key_hash text,
    latest_import jsonb,
    version integer not null default 1,
    removed_at timestamptz
  );
  create unique index one_source_name on course_sources (lower(name)) where removed_at is null;

  create table external_courses (
    card_id bigint primary key references cards,
    source_id bigint not null references course_sources,
    external_id text not null,
    launch_url text not null,
    row_hash text not null,
    is_withdrawn boolean not null default false,
    unique (source_id, external_id)
  );
`;
