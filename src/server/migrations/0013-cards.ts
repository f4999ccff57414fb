export default `
  alter table cards
    drop constraint cards_card_type_check,
    drop constraint cards_status_check,
    add check (status in ('draft', 'processing', 'error', 'published', 'archived', 'deleted')),
    add column course_id bigint references cards,
    add column has_own_summary boolean not null default false,
    add column language text,
    add column provider text not null default '',
    add column cover jsonb,
    add column parts jsonb not null default '{}',
    add column file_ids bigint[] not null default '{}',
    add column audience text not null default 'everyone' check (audience in ('everyone', 'chosen', 'public')),
    add column archive_on date,
    add column published_version integer;
  create index on cards (course_id) where course_id is not null;
  create index on cards (archive_on) where status = 'published';

  alter table card_versions
    add column change text not null default 'minor' check (change in ('minor', 'retraining')),
    add column change_note text not null default '',
    add column published_by bigint references people,
    add column file_ids bigint[] not null default '{}';

  create table card_drafts (
    card_id bigint primary key references cards,
    fields jsonb not null
  );
  insert into card_drafts
  select id, jsonb_build_object(
    'cardType', card_type, 'title', title, 'summary', summary, 'body', body, 'url', url, 'durationMinutes', duration_minutes,
    'skills', (select coalesce(jsonb_agg(jsonb_build_object('id', skill_id, 'level', level)), '[]') from card_skills where card_id = id)
  )
  from cards where status <> 'published';

  update cards set
    has_own_summary = summary <> '',
    summary = coalesce(nullif(summary, ''), excerpt),
    duration_minutes = coalesce(duration_minutes, reading_minutes),
    published_version = (select max(version) from card_versions where card_id = id);
  alter table cards drop column excerpt, drop column reading_minutes;

  create table card_groups (
    card_id bigint references cards,
    group_id bigint references groups on delete cascade,
    primary key (card_id, group_id)
  );
  create index on card_groups (group_id);

  create table card_people (
    card_id bigint references cards,
    person_id bigint references people,
    primary key (card_id, person_id)
  );

  alter table enrolments
    add column is_current boolean not null default true,
    add column percent smallint not null default 0 check (percent between 0 and 100),
    add column outdated_completion_at timestamptz,
    add column gains jsonb not null default '[]',
    add column active_at timestamptz;
  update enrolments set active_at = coalesce(completed_at, started_at);
  alter table enrolments alter column active_at set not null;
  create unique index one_current_enrolment on enrolments (person_id, card_id) where is_current;

  create table playbacks (
    enrolment_id bigint references enrolments,
    file_id bigint,
    position double precision not null,
    played jsonb not null,
    primary key (enrolment_id, file_id)
  );
`;
