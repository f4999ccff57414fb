import { skewed, within, type Size } from './size.ts';

/** Each person follows ten colleagues and five channels. Likes, ratings, comments, views and points follow what they completed. */
export const socialSql = (size: Size) => `
  insert into person_follows select id, 1 + (id + n * 37) % ${size.people}, now() from people, generate_series(1, 10) n;
  insert into channels (slug, name, search, created_at)
  select 'channel-' || n, 'Channel ' || n, ('channel:1A ' || n || ':1A')::tsvector, now() - interval '1100 days' from generate_series(1, ${size.channels}) n;
  insert into channel_cards (channel_id, card_id, posted_at)
  select ${skewed(size.channels, 1.5)}, id, published_at from cards where course_id is null;
  insert into channel_entries (channel_id, card_id, state, submitted_by, submitted_at, decided_by, decided_at, is_announced)
  select channel_id, card_id, 'approved', 1, posted_at, 1, posted_at, true from channel_cards;
  insert into channel_members (channel_id, person_id, role, joined_at)
  select ${skewed(size.channels, 2)}, id, 'follower', ${within(1000)} from people, generate_series(1, 5) on conflict do nothing;
  update channels set followers_count = (select count(*) from channel_members where channel_id = id);
  insert into group_posts (group_id, author_id, body, is_announcement, search, created_at, published_at)
  select group_id, person_id, '<p>Worth a look.</p>', false, 'worth:2 look:2', at, at
  from (select group_id, person_id, ${within(700)} as at from group_memberships where id % 10 = 0 and group_id > 51 order by 3) as posted;

  insert into card_likes select card_id, person_id, completed_at from completions where id % 10 = 0;
  insert into card_ratings select person_id, card_id, 1 + id % 5, completed_at from completions where id % 23 = 0 on conflict do nothing;
  insert into card_bookmarks select person_id, card_id, started_at from enrolments where completed_at is null and id % 2 = 0;
  insert into comments (card_id, author_id, text, created_at) select card_id, person_id, 'This helped.', completed_at from completions where id % 47 = 0;
  create temporary table recent as select person_id, card_id, completed_at::date as day from completions where completed_at > now() - interval '90 days';
  insert into card_impressions
  select card_id, day, view_type, count(*) * times from recent, (values ('standalone', 2), ('tile', 20)) as views (view_type, times) group by 1, 2, 3, times;
  insert into missed_searches (key, day, text, times)
  select 'wish ' || wish, day, 'wish ' || wish, count(*)
  from (select ${skewed(2000)} as wish, ${within(90)}::date as day from generate_series(1, ${size.people / 5})) as searched group by wish, day;
  insert into featured_cards select ${size.cards} - n * 50, now() - n * interval '1 day' from generate_series(1, 30) n;
  insert into popular_cards select card_id, count(*) from recent group by 1 order by 2 desc limit 200;

  insert into point_sources (person_id, card_id, day, kind) select person_id, card_id, day, 'completed' from recent;
  insert into point_days select person_id, day, 10 * count(*) from recent group by 1, 2;
  insert into point_totals
  select period, case when period = 'all' then '-infinity' else date_trunc(period, day)::date end, person_id, sum(points)
  from point_days, unnest(array['week', 'month', 'quarter', 'year', 'all']) period group by 1, 2, 3`;
