export default `
  create table plans (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    role_id bigint not null references job_roles,
    kind text not null check (kind in ('career', 'skills')),
    status text not null check (status in ('DRAFT', 'IN_PROGRESS', 'COMPLETED', 'FINISHED')),
    weekly_minutes integer check (weekly_minutes > 0),
    start_score smallint,
    created_at timestamptz not null,
    started_at timestamptz check ((started_at is null) = (status = 'DRAFT')),
    completed_at timestamptz,
    finished_at timestamptz check ((finished_at is not null) = (status = 'FINISHED'))
  );
  create unique index on plans (person_id, role_id) where status <> 'FINISHED';
  create index on plans (person_id);

  create table plan_steps (
    plan_id bigint references plans on delete cascade,
    role_id bigint references job_roles,
    position smallint not null,
    status text not null,
    is_new boolean not null,
    mentor_ids bigint[] not null,
    project_ids bigint[] not null,
    primary key (plan_id, role_id)
  );

  create table plan_phases (
    plan_id bigint,
    role_id bigint,
    phase integer,
    status text not null,
    is_new boolean not null,
    primary key (plan_id, role_id, phase),
    foreign key (plan_id, role_id) references plan_steps on delete cascade
  );

  create table plan_skills (
    plan_id bigint,
    role_id bigint,
    phase integer,
    skill_id bigint references skills,
    position smallint not null,
    level smallint not null references proficiency_levels on update cascade,
    is_for_role boolean not null,
    state text not null check (state in ('open', 'done', 'dropped')),
    primary key (plan_id, role_id, phase, skill_id),
    foreign key (plan_id, role_id, phase) references plan_phases on delete cascade
  );
  create index on plan_skills (skill_id);

  create table plan_contents (
    plan_id bigint,
    role_id bigint,
    skill_id bigint references skills,
    card_id bigint references cards on delete cascade,
    position integer not null,
    status text not null check (status in ('ADDED', 'RECOMMENDED', 'ASSIGNED', 'REMOVED')),
    by_id bigint references people,
    primary key (plan_id, role_id, skill_id, card_id),
    foreign key (plan_id, role_id) references plan_steps on delete cascade
  );
  create index on plan_contents (skill_id);

  create table plan_shares (
    id bigint generated always as identity primary key,
    plan_id bigint not null references plans on delete cascade,
    person_id bigint not null references people,
    shared_at timestamptz not null,
    is_revoked boolean not null default false,
    meets_on date,
    unique (plan_id, person_id)
  );
  create index on plan_shares (person_id);

  create table checkin_items (
    id bigint generated always as identity primary key,
    share_id bigint not null references plan_shares on delete cascade,
    kind text not null check (kind in ('agenda', 'note', 'action')),
    text text not null,
    author_id bigint not null references people,
    assignee_id bigint references people check ((assignee_id is not null) = (kind = 'action')),
    due_on date,
    is_done boolean not null default false,
    created_at timestamptz not null,
    version integer not null default 1
  );
  create index on checkin_items (share_id);
`;
