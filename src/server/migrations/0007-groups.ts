export default `
  create index on people (location_id);
  create index on org_units (parent_id);

  create table groups (
    id bigint generated always as identity primary key,
    slug text not null unique,
    name text not null,
    name_key text not null,
    description text not null,
    access text not null check (access in ('open', 'private', 'mandatory')),
    posting text not null check (posting in ('members', 'moderated', 'leaders')),
    rule jsonb,
    members_count integer not null default 0 check (members_count >= 0),
    search tsvector not null,
    version integer not null default 1,
    created_at timestamptz not null,
    deleted_at timestamptz
  );
  create unique index one_group_of_a_name on groups (name_key) where deleted_at is null;
  create index on groups using gin (search);

  create table group_memberships (
    id bigint generated always as identity primary key,
    group_id bigint not null references groups,
    person_id bigint not null references people,
    role text not null check (role in ('owner', 'sub_admin', 'member')),
    is_by_rule boolean not null,
    joined_at timestamptz not null,
    ended_at timestamptz,
    end_reason text check (end_reason in ('left', 'removed', 'rule', 'left_organisation', 'group_deleted')),
    check ((ended_at is null) = (end_reason is null))
  );
  create unique index one_current_membership on group_memberships (group_id, person_id) where ended_at is null;
  create index on group_memberships (person_id) where ended_at is null;
  create index on group_memberships (group_id) where ended_at is null and role <> 'member';
  create index on group_memberships (group_id, person_id, id) where ended_at is not null;
  create index on group_memberships (ended_at) where end_reason = 'left_organisation';

  create table group_requests (
    id bigint generated always as identity primary key,
    group_id bigint not null references groups,
    person_id bigint not null references people,
    invited_by bigint references people,
    message text not null,
    created_at timestamptz not null,
    unique (group_id, person_id)
  );

  create table group_posts (
    id bigint generated always as identity primary key,
    group_id bigint not null references groups,
    author_id bigint not null references people,
    body text not null,
    is_announcement boolean not null,
    is_pinned boolean not null default false,
    search tsvector not null,
    version integer not null default 1,
    created_at timestamptz not null,
    published_at timestamptz,
    edited_at timestamptz
  );
  create index on group_posts (group_id, published_at);

  create table card_shares (
    group_id bigint references groups,
    card_id bigint references cards,
    shared_by bigint not null references people,
    message text not null,
    shared_at timestamptz not null,
    primary key (group_id, card_id)
  );
`;
