export default `
  create table former_person_names (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    name text not null,
    employee_id text,
    search tsvector not null,
    known_until timestamptz not null
  );
  create index on former_person_names (person_id, id);

  create table former_group_names (
    id bigint generated always as identity primary key,
    group_id bigint not null references groups,
    name text not null,
    known_until timestamptz not null
  );
  create index on former_group_names (group_id, id);

  create table former_units (
    id bigint generated always as identity primary key,
    unit_id bigint not null,
    name text not null,
    parent_id bigint,
    known_until timestamptz not null
  );
  insert into former_units (unit_id, name, parent_id, known_until)
  select unit_id, name, old_parent_id, greatest(recorded_at, effective_on + time '12:00' at time zone 'UTC')
  from unit_changes change join org_units on org_units.id = unit_id
  where kind = 'move' and state = 'applied' order by effective_on, change.id;
  create trigger append_only before update or delete or truncate on former_units
    execute function refuse_change();

  alter table certificates add column issued_at timestamptz;
  alter table certificate_endings add column ended_at timestamptz;
`;
