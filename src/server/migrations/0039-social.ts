export default `
  create table person_follows (
    follower_id bigint references people,
    person_id bigint references people check (person_id <> follower_id),
    created_at timestamptz not null,
    primary key (follower_id, person_id)
  );
  create index on person_follows (person_id);

  create table card_likes (
    card_id bigint references cards,
    person_id bigint references people,
    created_at timestamptz not null,
    primary key (card_id, person_id)
  );
  create index on card_likes (person_id, created_at);

  create table card_ratings (
    card_id bigint references cards,
    person_id bigint references people,
    rating smallint not null check (rating between 1 and 5),
    created_at timestamptz not null,
    primary key (card_id, person_id)
  );

  create table card_bookmarks (
    person_id bigint references people,
    card_id bigint references cards,
    created_at timestamptz not null,
    primary key (person_id, card_id)
  );

  create table comments (
    id bigint generated always as identity primary key,
    card_id bigint not null references cards,
    parent_id bigint references comments,
    author_id bigint not null references people,
    text text not null,
    created_at timestamptz not null,
    edited_at timestamptz,
    removed_at timestamptz
  );
  create index on comments (parent_id) where parent_id is not null;
  create index on comments (card_id);
  create index on comments (author_id, created_at);

  create table comment_mentions (
    comment_id bigint references comments,
    person_id bigint references people,
    primary key (comment_id, person_id)
  );

  create table private_learners (person_id bigint primary key references people);

  create table person_blocks (
    person_id bigint primary key references people,
    reason text not null,
    blocked_by bigint not null references people,
    blocked_at timestamptz not null
  );

  create table moderation_cases (
    id bigint generated always as identity primary key,
    card_id bigint not null references cards,
    comment_id bigint references comments,
    comment_text text,
    outcome text check (outcome in ('dismissed', 'archived', 'removed')),
    note text not null default '',
    decided_by bigint references people,
    decided_at timestamptz
  );
  create unique index one_open_case on moderation_cases (card_id, coalesce(comment_id, 0)) where outcome is null;

  create table content_reports (
    case_id bigint references moderation_cases,
    reporter_id bigint references people,
    reason text not null,
    note text not null,
    title text not null,
    created_at timestamptz not null,
    primary key (case_id, reporter_id)
  );

  create table card_impressions (
    card_id bigint references cards,
    day date,
    view_type text,
    count integer not null,
    primary key (card_id, day, view_type)
  );
`;
