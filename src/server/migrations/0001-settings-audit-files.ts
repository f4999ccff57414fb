export default `
  create table settings (
    key text primary key,
    value jsonb not null,
    version integer not null
  );

  create table audit_entries (
    id bigint generated always as identity primary key,
    at timestamptz not null,
    action text not null,
    actor_id bigint,
    person_id bigint,
    details jsonb not null
  );
  create index on audit_entries (action, id);
  create trigger append_only before update or delete or truncate on audit_entries
    execute function refuse_change();

  create table audit_personal_values (
    entry_id bigint primary key references audit_entries,
    details jsonb not null
  );

  create table audit_unchained (entry_id bigint primary key references audit_entries);

  create table audit_chain (
    position bigint primary key,
    entry_id bigint not null unique references audit_entries,
    hash text not null
  );
  create trigger append_only before update or delete or truncate on audit_chain
    execute function refuse_change();

  create table files (
    id bigint generated always as identity primary key,
    key text not null unique,
    name text not null,
    size bigint not null,
    uploaded_by bigint,
    created_at timestamptz not null,
    expires_at timestamptz
  );
`;
