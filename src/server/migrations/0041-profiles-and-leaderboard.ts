export default `
  alter table profiles
    add picture jsonb,
    add cover jsonb,
    add sections jsonb not null default '{}';

  create table leaderboard_opt_outs (person_id bigint primary key references people);

  create table points_due (
    id bigint generated always as identity primary key,
    person_id bigint not null,
    card_id bigint not null
  );
  create index on points_due (person_id);
  insert into points_due (person_id, card_id)
  select person_id, card_id from completions where source not in ('imported', 'by_hand');

  create table point_sources (
    person_id bigint references people,
    card_id bigint references cards,
    writer_id bigint references people,
    day date not null,
    kind text not null check (kind in ('completed', 'passed', 'finished')),
    primary key (person_id, card_id)
  );
  create index on point_sources (writer_id, day);

  create table point_days (
    person_id bigint references people,
    day date,
    points integer not null,
    primary key (person_id, day)
  );

  create table point_totals (
    period text check (period in ('week', 'month', 'quarter', 'year', 'all')),
    starts_on date,
    person_id bigint references people,
    points integer not null,
    primary key (period, starts_on, person_id)
  );
  create index on point_totals (period, starts_on, points desc, person_id);
`;
