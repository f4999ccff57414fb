export default `
  create table certificate_designs (
    id bigint generated always as identity primary key,
    fingerprint text not null unique,
    organisation text not null,
    colour text not null,
    logo bytea
  );
  create trigger append_only before update or delete or truncate on certificate_designs
    execute function refuse_change();

  create table certificates (
    id bigint generated always as identity primary key,
    code text not null unique,
    completion_id bigint not null references completions,
    follows_id bigint unique references certificates,
    person_id bigint not null references people,
    card_id bigint not null references cards,
    design_id bigint not null references certificate_designs,
    title text not null,
    score numeric(5, 2),
    credit_minutes integer not null,
    completed_at timestamptz not null,
    time_zone text not null,
    completed_on date not null,
    issued_on date not null,
    valid_months integer,
    expires_on date,
    expires_at timestamptz,
    check ((expires_on is null) = (expires_at is null))
  );
  create unique index one_first_certificate on certificates (completion_id) where follows_id is null;
  create index on certificates (completion_id, id);
  create index on certificates (person_id, card_id, completed_at);
  create index on certificates (card_id);
  create index on certificates (expires_at);
  create trigger append_only before update or delete or truncate on certificates
    execute function refuse_change();

  create table certificate_names (
    certificate_id bigint primary key references certificates,
    holder text not null,
    signatory_name text not null,
    signatory_title text not null
  );

  create table certificate_endings (
    certificate_id bigint primary key references certificates,
    cause text not null check (cause in ('revoked', 'voided', 'renamed', 'corrected')),
    ended_on date not null,
    ended_by bigint references people
  );
  create trigger append_only before update or delete or truncate on certificate_endings
    execute function refuse_change();

  create table revocation_reasons (
    certificate_id bigint primary key references certificate_endings,
    reason text not null
  );

  create table certificate_reminders (certificate_id bigint primary key references certificates);
`;
