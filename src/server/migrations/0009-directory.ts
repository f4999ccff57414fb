export default `
  alter table custom_fields
    add column type text not null default 'text' check (type in ('text', 'choice', 'date', 'number')),
    add column options jsonb not null default '[]',
    add column visibility text not null default 'administrators'
      check (visibility in ('administrators', 'shown', 'editable')),
    add column is_required boolean not null default false,
    add column version integer not null default 1,
    add check (not is_required or visibility = 'editable');
  create index on custom_field_values (field_id);

  create table secondary_managers (
    person_id bigint references people,
    manager_id bigint references people check (manager_id <> person_id),
    primary key (person_id, manager_id)
  );
  create index on secondary_managers (manager_id);

  create table unit_types (
    id bigint generated always as identity primary key,
    label text not null,
    position integer not null,
    is_enabled boolean not null
  );

  alter table org_units
    add column type_id bigint references unit_types,
    add column status text not null default 'active' check (status in ('planned', 'active', 'closed')),
    add column version integer not null default 1;
  create index on org_units (parent_id);

  create table unit_changes (
    id bigint generated always as identity primary key,
    unit_id bigint not null references org_units on delete cascade,
    kind text not null check (kind in ('open', 'move', 'close')),
    state text not null check (state in ('scheduled', 'applied', 'failed')),
    parent_id bigint references org_units on delete set null,
    old_parent_id bigint references org_units on delete set null,
    old_status text,
    failure jsonb,
    effective_on date not null,
    recorded_at timestamptz not null
  );
  create index on unit_changes (unit_id);

  alter table locations
    add column parent_id bigint references locations,
    add column street_address text,
    add column postal_code text,
    add column country_code text,
    add column latitude double precision check (latitude between -90 and 90),
    add column longitude double precision check (longitude between -180 and 180),
    add column version integer not null default 1,
    add check ((latitude is null) = (longitude is null));
  create index on locations (parent_id);
  create index on people (location_id);

  alter table access_roles
    add column name text,
    add column description text not null default '',
    add column unit_id bigint references org_units,
    add column version integer not null default 1;
  create index on person_roles (role_key);
  insert into known_permissions values ('MANAGE_UNIT_PEOPLE'), ('MANAGE_UNIT_ASSIGNMENTS');
`;
