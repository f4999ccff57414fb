export default `
  do $$
  declare old_check text;
  begin
    for old_check in
      select conname from pg_constraint
      where conrelid = 'approval_requests'::regclass and contype = 'c' and pg_get_constraintdef(oid) like '%enrolmentApproval%'
    loop
      execute format('alter table approval_requests drop constraint %I', old_check);
    end loop;
  end $$;
  alter table approval_requests
    add column until_day date,
    add constraint completion_has_enrolment check (gate <> 'completionApproval' or enrolment_id is not null),
    add constraint extension_has_day check (gate <> 'extension' or until_day is not null);

  alter table exemptions add column assignment_ids bigint[], add column ended_by bigint references people;

  create table reliefs (
    id bigint generated always as identity primary key,
    kind text not null check (kind in ('extension', 'exemption')),
    person_id bigint not null references people,
    card_id bigint not null references cards,
    duty_ids bigint[] not null,
    was_due date,
    until_day date,
    exemption_id bigint unique references exemptions,
    request_id bigint unique references approval_requests,
    reason text not null,
    approved_by bigint not null references people,
    approved_at timestamptz not null,
    check (approved_by <> person_id),
    check ((kind = 'exemption') = (exemption_id is not null)),
    check (kind = 'exemption' or until_day > was_due)
  );
  create index on reliefs (person_id, card_id);

  create table hidden_assignments (
    person_id bigint references people,
    card_id bigint references cards,
    primary key (person_id, card_id)
  );

  create table due_reminders (
    person_id bigint references people,
    card_id bigint not null,
    due_date date,
    step integer not null,
    primary key (person_id, card_id, due_date)
  );

  create table escalations (
    person_id bigint references people,
    card_id bigint not null,
    due_date date,
    manager_id bigint references people,
    sent_on date not null,
    primary key (person_id, card_id, due_date, manager_id)
  );
  create index on escalations (manager_id, sent_on);

  create table nudges (
    person_id bigint references people,
    card_id bigint not null,
    nudged_on date not null,
    primary key (person_id, card_id)
  );
`;
