export default `
  create table mentorship_options (
    id bigint generated always as identity primary key,
    list text not null check (list in ('programs', 'topics', 'durations', 'types')),
    name text not null,
    name_key text not null,
    description text not null default '',
    position integer not null,
    is_removed boolean not null default false,
    version integer not null default 1
  );
  create unique index on mentorship_options (list, name_key) where not is_removed;
  insert into mentorship_options (list, name, name_key, position)
  select list, name, lower(name), position from (values
    ('topics', array['Career growth', 'Leadership', 'Technical depth', 'Changing roles']),
    ('durations', array['One conversation', '3 months', '6 months', '12 months']),
    ('types', array['One to one', 'Peer mentoring', 'Reverse mentoring', 'Job shadowing'])
  ) as lists (list, names), unnest(names) with ordinality as entry (name, position);

  create table mentors (
    id bigint primary key references people,
    slug text not null unique,
    description text not null,
    languages text[] not null,
    capacity smallint not null check (capacity > 0),
    places_taken smallint not null default 0 check (places_taken between 0 and capacity),
    is_paused boolean not null default false,
    search tsvector not null,
    version integer not null default 1,
    created_at timestamptz not null
  );

  create table mentor_skills (
    mentor_id bigint references mentors on delete cascade,
    skill_id bigint references skills,
    primary key (mentor_id, skill_id)
  );
  create index on mentor_skills (skill_id);

  create table mentor_options (
    mentor_id bigint references mentors on delete cascade,
    option_id bigint references mentorship_options,
    primary key (mentor_id, option_id)
  );
  create index on mentor_options (option_id);

  create table mentee_interests (
    person_id bigint primary key references people,
    topic_ids bigint[] not null,
    languages text[] not null
  );

  create table mentorships (
    id bigint generated always as identity primary key,
    mentor_id bigint not null references people,
    mentee_id bigint not null references people check (mentee_id <> mentor_id),
    state text not null check (state in ('requested', 'active', 'declined', 'withdrawn', 'lapsed', 'ended')),
    message text not null,
    reply text not null default '',
    requested_at timestamptz not null,
    started_at timestamptz check ((started_at is not null) = (state in ('active', 'ended'))),
    closed_at timestamptz check ((closed_at is null) = (state in ('requested', 'active'))),
    closed_by text check (closed_by in ('mentor', 'mentee'))
  );
  create unique index on mentorships (mentor_id, mentee_id) where closed_at is null;
  create index on mentorships (mentor_id);
  create index on mentorships (mentee_id);

  create table mentorship_skills (
    mentorship_id bigint references mentorships on delete cascade,
    skill_id bigint references skills,
    primary key (mentorship_id, skill_id)
  );

  create table mentorship_choices (
    mentorship_id bigint references mentorships on delete cascade,
    option_id bigint references mentorship_options,
    primary key (mentorship_id, option_id)
  );

  create table mentorship_goals (
    id bigint generated always as identity primary key,
    mentorship_id bigint not null references mentorships on delete cascade,
    title text not null,
    due_on date,
    is_done boolean not null default false,
    version integer not null default 1
  );
  create index on mentorship_goals (mentorship_id);

  create table mentorship_meetings (
    id bigint generated always as identity primary key,
    mentorship_id bigint not null references mentorships on delete cascade,
    title text not null,
    starts_at timestamptz not null,
    ends_at timestamptz not null check (ends_at > starts_at),
    time_zone text not null,
    place text not null,
    is_cancelled boolean not null default false,
    version integer not null default 1
  );
  create index on mentorship_meetings (mentorship_id);

  create table mentorship_notes (
    id bigint generated always as identity primary key,
    mentorship_id bigint not null references mentorships on delete cascade,
    text text not null,
    author text not null check (author in ('mentor', 'mentee')),
    created_at timestamptz not null,
    editor text check (editor in ('mentor', 'mentee')),
    edited_at timestamptz,
    version integer not null default 1
  );
  create index on mentorship_notes (mentorship_id);

  create table mentorship_feedback (
    mentorship_id bigint references mentorships on delete cascade,
    side text check (side in ('mentor', 'mentee')),
    rating smallint not null check (rating between 1 and 5),
    comment text not null,
    given_at timestamptz not null,
    primary key (mentorship_id, side)
  );
`;
