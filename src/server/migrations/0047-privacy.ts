export default `
  alter table people add erased_at timestamptz;
  alter table people drop constraint people_check1;
  alter table people add constraint people_have_a_key
    check (employee_id is not null or email is not null or erased_at is not null);
  alter table people add constraint erased_people_have_left check (erased_at is null or status = 'left');

  create table legal_holds (
    person_id bigint primary key references people,
    reason text not null,
    placed_by bigint references people,
    placed_at timestamptz not null
  );

  create table erasures (
    person_id bigint primary key references people,
    erased_by bigint references people,
    is_finished boolean not null
  );

  insert into access_roles (key, position) values ('auditor', 7);
  insert into role_permissions select 'auditor', permission from known_permissions where permission = 'VIEW_AUDIT_LOG';

  create index on audit_entries (actor_id);
  create index on audit_entries (person_id) where person_id is not null;
  create index on audit_entries (at);
`;
