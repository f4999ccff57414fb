export default `
  alter table files
    add column is_complete boolean not null default true,
    add column content_type text,
    add column kind text,
    add column source text,
    add column scan text not null default 'not_required'
      check (scan in ('not_required', 'processing', 'clean', 'detected', 'unscanned')),
    add column width integer,
    add column height integer,
    add column blur_hash text;
  create index on files (expires_at) where expires_at is not null;
  create index on files (uploaded_by) where expires_at is not null;
  create index on files (id) where scan = 'processing';

  create table file_links (
    owner_kind text not null,
    owner_id bigint not null,
    file_id bigint not null references files,
    primary key (owner_kind, owner_id, file_id)
  );
  create index on file_links (file_id);

  create table library_files (
    file_id bigint primary key references files,
    title text not null,
    alt text not null,
    search tsvector not null,
    added_at timestamptz not null
  );
  create index on library_files using gin (search);
`;
