export default `
  create table quiz_attempts (
    id bigint generated always as identity primary key,
    enrolment_id bigint not null references enrolments,
    number integer not null check (number > 0),
    card_version integer not null,
    draw jsonb not null,
    answers jsonb not null,
    started_at timestamptz not null,
    finished_at timestamptz,
    outcome text check (outcome in ('completed', 'passed', 'failed')),
    score double precision check (score between 0 and 100),
    asked_ids text[] not null,
    missed_ids text[] not null default '{}',
    unique (enrolment_id, number),
    check (num_nulls(finished_at, outcome, score) in (0, 3))
  );
  create unique index one_open_quiz_attempt on quiz_attempts (enrolment_id) where finished_at is null;

  create table quiz_grants (
    enrolment_id bigint references enrolments,
    number integer,
    primary key (enrolment_id, number)
  );

  create table poll_votes (
    enrolment_id bigint primary key references enrolments,
    wordings text[] not null check (cardinality(wordings) > 0)
  );

  create table submissions (
    id bigint generated always as identity primary key,
    enrolment_id bigint not null references enrolments,
    card_version integer not null,
    state text not null check (state in ('pending', 'approved', 'returned', 'withdrawn', 'outdated')),
    text text not null,
    link text not null,
    file_ids jsonb not null,
    submitted_at timestamptz not null,
    reviewer_id bigint references people,
    reviewed_at timestamptz,
    feedback text not null default '',
    score smallint check (score between 0 and 100),
    check (num_nonnulls(reviewer_id, reviewed_at) = case when state in ('approved', 'returned') then 2 else 0 end)
  );
  create index on submissions (enrolment_id, id);
  create unique index one_standing_submission on submissions (enrolment_id) where state in ('pending', 'approved');
`;
