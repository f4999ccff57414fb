export default `
  create table streams (
    card_id bigint primary key references cards,
    uuid uuid not null unique,
    status text not null default 'upcoming' check (status in ('upcoming', 'live', 'past')),
    is_announced boolean not null default false,
    title text not null default '',
    starts_at timestamptz,
    ends_at timestamptz,
    time_zone text not null default 'UTC',
    sequence integer not null default 0,
    started_at timestamptz,
    ended_at timestamptz,
    is_recorded boolean not null default false,
    studio text,
    host_seen_at timestamptz,
    is_on_air boolean not null default false,
    on_air_seconds double precision not null default 0,
    media_session text,
    is_settled boolean not null default false,
    recording text not null default 'none' check (recording in ('none', 'processing', 'ready', 'failed')),
    recording_file_id bigint references files on delete set null,
    recording_seconds double precision,
    recording_failure jsonb,
    check ((starts_at is null) = (ends_at is null)),
    check ((status = 'upcoming') = (started_at is null)),
    check ((status = 'past') = (ended_at is not null))
  );
  create index on streams (status, starts_at);
  create index on streams (recording_file_id);

  create table stream_reminders (
    card_id bigint references streams,
    person_id bigint references people,
    primary key (card_id, person_id)
  );

  create table stream_attendance (
    card_id bigint references streams,
    person_id bigint references people,
    enrolment_id bigint not null references enrolments,
    seconds double precision not null default 0,
    seen_at timestamptz,
    primary key (card_id, person_id)
  );

  create table stream_messages (
    id bigint generated always as identity primary key,
    card_id bigint not null references streams,
    author_id bigint not null references people,
    text text not null,
    sent_at timestamptz not null,
    is_removed boolean not null default false
  );
  create index on stream_messages (card_id, id);
  create index on stream_messages (author_id, sent_at);

  create table stream_mutes (
    card_id bigint references streams,
    person_id bigint references people,
    primary key (card_id, person_id)
  );
`;
