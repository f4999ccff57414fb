export default `
  create table card_requirements (
    card_id bigint references cards,
    required_id bigint references cards,
    primary key (card_id, required_id)
  );
  create index on card_requirements (required_id);

  create table approval_requests (
    id bigint generated always as identity primary key,
    gate text not null check (gate in ('enrolmentApproval', 'completionApproval')),
    person_id bigint not null references people,
    card_id bigint not null references cards,
    enrolment_id bigint references enrolments,
    approver_ids bigint[],
    state text not null default 'pending' check (state in ('pending', 'approved', 'declined', 'withdrawn')),
    message text not null,
    requested_at timestamptz not null,
    decided_by bigint references people,
    decided_at timestamptz,
    comment text not null default '',
    check (decided_by <> person_id),
    check ((state in ('approved', 'declined')) = (decided_by is not null and decided_at is not null)),
    check (gate = 'enrolmentApproval' or enrolment_id is not null)
  );
  create unique index one_pending_request on approval_requests (card_id, person_id, gate) where state = 'pending';
  create index on approval_requests (person_id, card_id);
  create index on approval_requests (decided_by, decided_at) where decided_by is not null;

  alter table enrolments add column finish_count integer not null default 0;

  create table gate_passes (
    id bigint generated always as identity primary key,
    enrolment_id bigint not null references enrolments,
    finish_count integer not null,
    gate text not null,
    card_version integer not null,
    passed_at timestamptz not null,
    completion_id bigint references completions,
    request_id bigint references approval_requests,
    approved_by bigint references people,
    statement text not null default '',
    method text,
    check ((gate = 'signature') = (method is not null))
  );
  create index on gate_passes (enrolment_id);
  create trigger append_only before update or delete or truncate on gate_passes
    execute function refuse_change();

  create table signer_names (
    pass_id bigint primary key references gate_passes,
    name text not null
  );

  create table evaluation_answers (
    response_id uuid,
    position smallint,
    card_id bigint not null references cards,
    question_id text not null,
    question text not null,
    rating smallint check (rating between 1 and 5),
    text text,
    answered_on date not null,
    primary key (response_id, position),
    check (num_nulls(rating, text) = 1)
  );
  create index on evaluation_answers (card_id);

  create index on submissions (enrolment_id) where state = 'pending';

  alter table sessions add column confirmed_at timestamptz;
  alter table sso_attempts add column confirms_session_id bigint references sessions (id) on delete cascade;
`;
