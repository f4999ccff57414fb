export default `
  alter table cards add column terms jsonb not null default '{}';

  alter table enrolments
    add column finished_at timestamptz,
    add column held_result jsonb,
    add check (held_result is null or finished_at is not null);
  create index on enrolments (card_id) where held_result is not null;

  alter table completions add column credit_minutes integer not null default 0 check (credit_minutes >= 0);
  alter table completions disable trigger append_only;
  update completions set credit_minutes = duration_minutes from cards
  where cards.id = card_id and duration_minutes is not null and course_id is null and card_type not in ('pathways', 'journey');
  alter table completions enable trigger append_only;
  create index on completions (person_id, completed_at);

  create table completion_corrections (
    id bigint generated always as identity primary key,
    completion_id bigint not null references completions,
    is_void boolean not null,
    completed_at timestamptz not null,
    score numeric(5, 2),
    credit_minutes integer not null check (credit_minutes >= 0),
    corrected_by bigint references people,
    corrected_at timestamptz not null
  );
  create index on completion_corrections (completion_id, id);
  create trigger append_only before update or delete or truncate on completion_corrections
    execute function refuse_change();

  create table correction_reasons (
    correction_id bigint primary key references completion_corrections,
    reason text not null
  );

  create view standing_completions as
  select original.id, enrolment_id, person_id, card_id, card_version, recorded_at, source,
    coalesce(latest.completed_at, original.completed_at) as completed_at,
    case when latest.id is null then original.score else latest.score end as score,
    coalesce(latest.credit_minutes, original.credit_minutes) as credit_minutes,
    latest.id is not null as is_corrected
  from completions original
  left join lateral (
    select * from completion_corrections where completion_id = original.id order by id desc limit 1
  ) latest on true
  where latest.is_void is not true;
`;
