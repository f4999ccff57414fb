export default `
  create table applications (
    id bigint generated always as identity primary key,
    opportunity_id bigint not null references opportunities,
    person_id bigint not null references people,
    state text not null check (state in (
      'applied', 'pendingconfirmation', 'pending', 'approved', 'accepted',
      'confirmed', 'inprogress', 'completed', 'rejected', 'withdrawn'
    )),
    awaited_state text check (awaited_state in ('approved', 'accepted', 'confirmed')),
    is_shared boolean not null default false,
    score double precision,
    explanation jsonb,
    sent_at timestamptz not null,
    moved_at timestamptz not null,
    unique (opportunity_id, person_id),
    check ((state = 'pending') = (awaited_state is not null))
  );
  create index on applications (person_id);
  create index on applications (opportunity_id) where state = 'confirmed';

  create table application_moves (
    id bigint generated always as identity primary key,
    application_id bigint not null references applications,
    state text not null,
    party text check (party in ('applicant', 'owner', 'manager', 'calendar')),
    actor_id bigint references people,
    reason text,
    comment text not null,
    moved_at timestamptz not null,
    check ((reason is not null) = (state in ('rejected', 'withdrawn')))
  );
  create index on application_moves (application_id);
  create index on application_moves (actor_id, moved_at);

  create table releases (
    id bigint generated always as identity primary key,
    application_id bigint not null references applications,
    status text not null default 'pendingapproval' check (status in ('pendingapproval', 'approved', 'rejected', 'withdrawn')),
    requested_at timestamptz not null,
    decision_id bigint references application_moves,
    check ((decision_id is not null) = (status in ('approved', 'rejected')))
  );
  create index on releases (application_id);
  create unique index one_waiting_release on releases (application_id) where status = 'pendingapproval';

  -- People share with the manager that they have, and have agreed to nothing about the next one.
  create function stop_sharing_career() returns trigger language plpgsql as $$
  begin
    update career_marks set is_shared = false where person_id = new.id and is_shared;
    update applications set is_shared = false where person_id = new.id and is_shared;
    return null;
  end $$;
  create trigger stop_sharing_career after update of manager_id on people
    for each row when (old.manager_id is distinct from new.manager_id) execute function stop_sharing_career();
`;
