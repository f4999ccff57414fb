export default `
  create table channels (
    id bigint generated always as identity primary key,
    slug text not null unique,
    name text not null,
    description text not null default '',
    is_private boolean not null default false,
    takes_suggestions boolean not null default true,
    followers_count integer not null default 0,
    cover jsonb,
    tabs jsonb not null default '[{"key": "home", "name": "", "sections": [
      {"id": 1, "title": "", "source": "latest", "cardType": null, "view": "tile", "cardIds": []}
    ]}]',
    last_section_id integer not null default 1,
    widgets jsonb not null default '[{"kind": "about"}, {"kind": "curators"}, {"kind": "skills"}]',
    search tsvector not null,
    version integer not null default 1,
    created_at timestamptz not null,
    deleted_at timestamptz
  );
  create index on channels using gin (search);

  create table channel_members (
    channel_id bigint references channels,
    person_id bigint references people,
    role text not null check (role in ('curator', 'contributor', 'follower')),
    joined_at timestamptz not null,
    primary key (channel_id, person_id)
  );
  create index on channel_members (person_id);
  create index on channel_members (channel_id) where role <> 'follower';

  create table channel_cards (
    channel_id bigint references channels,
    card_id bigint references cards,
    posted_at timestamptz not null,
    primary key (channel_id, card_id)
  );
  create index on channel_cards (card_id);
  create index on channel_cards (channel_id, posted_at);

  create table channel_groups (
    group_id bigint references groups,
    channel_id bigint references channels,
    primary key (group_id, channel_id)
  );

  create table channel_rules (
    id bigint generated always as identity primary key,
    channel_id bigint not null references channels,
    kind text not null check (kind in ('skill', 'provider', 'feed')),
    skill_id bigint references skills,
    value text not null,
    posts_directly boolean not null,
    created_by bigint not null references people,
    created_at timestamptz not null,
    feed_title text not null default '',
    is_reading boolean not null default false,
    read_at timestamptz,
    last_result jsonb,
    last_failure jsonb,
    check ((kind = 'skill') = (skill_id is not null))
  );
  create index on channel_rules (channel_id);
  create index on channel_rules (skill_id);

  create table rss_items (
    id bigint generated always as identity primary key,
    url_hash text not null unique,
    guid_hash text unique,
    url text not null,
    title text not null,
    summary text not null,
    provider text not null,
    card_id bigint references cards
  );

  create index on cards using hash (url) where card_type = 'link';

  create table channel_entries (
    id bigint generated always as identity primary key,
    channel_id bigint not null references channels,
    card_id bigint references cards,
    item_id bigint references rss_items,
    state text not null check (state in ('waiting', 'approved', 'rejected', 'removed')),
    submitted_by bigint references people,
    rule_id bigint references channel_rules on delete set null,
    note text not null default '',
    submitted_at timestamptz not null,
    decided_by bigint references people,
    decided_at timestamptz,
    reason text not null default '',
    is_announced boolean not null default false,
    check (card_id is not null or item_id is not null and state <> 'approved')
  );
  create unique index on channel_entries (channel_id, card_id) where state in ('waiting', 'approved');
  create unique index on channel_entries (channel_id, item_id);
  create index on channel_entries (card_id, channel_id);
  create index on channel_entries (channel_id, state);
  create index on channel_entries (submitted_by);
  create index on channel_entries (rule_id);
`;
