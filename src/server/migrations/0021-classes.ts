export default `
  create table classes (
    id bigint generated always as identity primary key,
    card_id bigint not null references cards,
    time_zone text not null,
    starts_at timestamptz not null,
    ends_at timestamptz not null check (ends_at > starts_at),
    location_id bigint references locations,
    room text not null,
    meeting_url text not null,
    note text not null,
    capacity integer check (capacity > 0),
    cut_off_hours integer not null check (cut_off_hours >= 0),
    cancelled_at timestamptz,
    cancellation_note text not null default '',
    sequence integer not null default 0,
    version integer not null default 1,
    check (location_id is not null or room <> '' or meeting_url <> '')
  );
  create index on classes (card_id, starts_at);
  create index on classes (ends_at);

  create table class_meetings (
    class_id bigint references classes,
    number integer check (number > 0),
    starts_at timestamptz not null,
    ends_at timestamptz not null check (ends_at > starts_at),
    primary key (class_id, number)
  );
  create index on class_meetings (starts_at);

  create table class_instructors (
    class_id bigint references classes,
    person_id bigint references people,
    primary key (class_id, person_id)
  );
  create index on class_instructors (person_id);

  create table class_seats (
    id bigint generated always as identity primary key,
    class_id bigint not null references classes,
    person_id bigint not null references people,
    state text not null check (state in ('booked', 'waiting', 'passed_over')),
    obstacle text check ((obstacle is not null) = (state = 'passed_over')),
    since timestamptz not null,
    joined_at timestamptz,
    attendance text check (attendance in ('attended', 'no_show')),
    score smallint check (score between 0 and 100),
    marked_by bigint references people,
    marked_at timestamptz,
    enrolment_id bigint references enrolments,
    unique (class_id, person_id),
    check (attendance is null or state = 'booked'),
    check (num_nulls(attendance, marked_by, marked_at) in (0, 3)),
    check (num_nonnulls(score, enrolment_id) = 0 or attendance is not distinct from 'attended')
  );
  create index on class_seats (person_id);
`;
