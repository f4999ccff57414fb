export default `
  create table featured_cards (
    card_id bigint primary key references cards,
    featured_at timestamptz not null
  );

  create table popular_cards (
    card_id bigint primary key references cards,
    people integer not null
  );

  create table dismissed_recommendations (
    person_id bigint references people,
    card_id bigint references cards,
    primary key (person_id, card_id)
  );

  create table feed_visits (
    person_id bigint references people,
    place text,
    visited_at timestamptz not null,
    previous_at timestamptz not null,
    primary key (person_id, place)
  );

  create table home_pages (
    id bigint generated always as identity primary key,
    name text not null,
    position integer not null,
    draft jsonb not null,
    published jsonb,
    published_at timestamptz check ((published_at is null) = (published is null)),
    version integer not null default 1
  );

  create table carousels (
    items jsonb not null,
    version integer not null
  );
  create unique index on carousels ((true));

  create index cards_newest on cards (published_at desc, id desc) where status = 'published' and course_id is null;
  create index cards_by_author on cards (author_id, published_at desc) include (id) where status = 'published' and course_id is null;
  create index card_skills_latest on card_skills (skill_id, card_id desc) include (level);
  drop index card_skills_skill_id_idx;
  create index cards_by_provider on cards (provider, published_at desc) where provider <> '';
  create index people_by_job_role on people (job_role_id, id) where job_role_id is not null;
`;
