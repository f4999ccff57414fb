export default `
  -- With the table's unique key, this gives each peer one rating of a person's skill.
  alter table skill_evidence add constraint peer_evidence_originates_from_its_confirmer
    check (source <> 'peer' or origin_id is not distinct from confirmed_by);
  create index on skill_evidence (origin_id) where source = 'content';

  alter table card_skills add column confirmed_by bigint references people, add column confirmed_at timestamptz;
  alter table enrolments add column is_graded boolean not null default false;

  create table rating_requests (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    message text not null,
    due_day date not null,
    due_zone text not null,
    due_at timestamptz not null,
    created_at timestamptz not null,
    unique (person_id, id)
  );

  create table rating_request_skills (
    request_id bigint references rating_requests,
    skill_id bigint references skills,
    primary key (request_id, skill_id)
  );

  create table rating_invitations (
    id bigint generated always as identity primary key,
    request_id bigint not null,
    person_id bigint not null,
    rater_id bigint not null references people check (rater_id <> person_id),
    status text not null default 'pending' check (status in ('pending', 'completed', 'rejected', 'withdrawn')),
    answered_as text check (answered_as in ('peer', 'manager')),
    answered_at timestamptz,
    reason text not null default '',
    reminded_on date,
    foreign key (person_id, request_id) references rating_requests (person_id, id)
  );
  create unique index on rating_invitations (person_id, rater_id) where status = 'pending';
  create index on rating_invitations (request_id);
  create index on rating_invitations (rater_id);

  create table skill_ratings (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    rater_id bigint not null references people check (rater_id <> person_id),
    role text not null check (role in ('peer', 'manager')),
    skill_id bigint not null references skills,
    level smallint not null references proficiency_levels on update cascade,
    comment text not null check (role = 'manager' or comment = ''),
    is_sealed boolean not null check (role = 'peer' or not is_sealed),
    rated_at timestamptz not null
  );
  create index on skill_ratings (person_id, skill_id);
  create index on skill_ratings (rater_id);
  create index on skill_ratings (person_id) where is_sealed;
`;
