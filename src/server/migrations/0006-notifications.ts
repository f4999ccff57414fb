export default `
  alter table people add column language text;
  alter table assignments add column tells_assigner boolean not null default false;

  create table notices (
    id bigint generated always as identity primary key,
    kind text not null,
    key text not null,
    params jsonb not null,
    path text not null,
    calendar jsonb,
    unique (kind, key)
  );

  -- person_id and mail_id have no foreign keys here, because each would be checked row by row while 100,000 people
  -- are told. People are never deleted, and the id of a mail that has been removed is never used again.
  create table mails (
    id bigint generated always as identity primary key,
    person_id bigint not null,
    message_id uuid not null default gen_random_uuid(),
    is_digest boolean not null,
    is_bulk boolean not null,
    state text not null default 'queued' check (state in ('queued', 'sent', 'failed', 'cancelled', 'kept')),
    attempts integer not null default 0,
    next_attempt_at timestamptz not null,
    address text,
    error text,
    created_at timestamptz not null,
    sent_at timestamptz
  );
  create index on mails (is_bulk, id) where state = 'queued';

  create table notifications (
    id bigint generated always as identity primary key,
    notice_id bigint not null references notices on delete cascade,
    person_id bigint not null,
    is_in_inbox boolean not null,
    digest text check (digest in ('daily', 'weekly')),
    mail_id bigint,
    created_at timestamptz not null,
    seen_at timestamptz,
    unique (notice_id, person_id)
  );
  create index on notifications (person_id, id);
  create index on notifications (mail_id) where mail_id is not null;
  create index on notifications (created_at) where digest is not null;

  create table notification_preferences (
    person_id bigint references people,
    kind text,
    is_in_inbox boolean not null,
    mail text not null check (mail in ('immediate', 'daily', 'weekly', 'off')),
    primary key (person_id, kind)
  );

  create table unsubscribed_people (person_id bigint primary key references people);

  create table unsubscribe_key (secret text not null);
  insert into unsubscribe_key values (gen_random_uuid()::text || gen_random_uuid()::text);
`;
