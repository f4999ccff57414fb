export default `
  insert into known_permissions values ('MANAGE_UNIT_ANALYTICS');

  create table page_events (
    day date not null,
    person_id bigint not null references people,
    page text not null,
    times int not null check (times > 0),
    primary key (day, person_id, page)
  );
  create index on page_events (person_id);

  create table fact_blocks (
    source text not null,
    part int not null,
    digest text not null,
    facts bytea not null,
    primary key (source, part)
  );
  -- Packed numbers take longer to compress and expand than to read.
  alter table fact_blocks alter column facts set storage external;

  create table fact_refreshes (
    is_only boolean primary key default true check (is_only),
    refreshed_at timestamptz,
    requested_at timestamptz
  );
`;
