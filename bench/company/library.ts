import { inBatches } from '#platform/batches.ts';
import { searchVector } from '#platform/text-search.ts';
import { seededRandom } from '../../src/server/sample/random.ts';
import type { Sql } from '../organisation.ts';
import { circleCount, skewed, type Size } from './size.ts';
import { textOf } from './words.ts';

/** Every fiftieth card is a course, and the eight before it are its lessons. Halfway between is a pathway of the eight before it. */
export const courseEvery = 50;
export const itemsInOutline = 8;

const plainTypes = ['article', 'article', 'link', 'video', 'file'];

/** The same at each call. A card's number is its id. */
export function* libraryCards(size: Size) {
  const random = seededRandom(12);
  for (let number = 1; number <= size.cards; number += 1) {
    const place = number % courseEvery;
    const toOutline = (courseEvery - place) % (courseEvery / 2);
    const outline = place === 0 ? 'course' : 'pathways';
    yield {
      number,
      type: toOutline === 0 ? outline : plainTypes[number % plainTypes.length],
      courseId: place >= courseEvery - itemsInOutline ? number + toOutline : null,
      title: textOf(random, 3 + random.below(5)),
      summary: textOf(random, 12 + random.below(12)),
      paragraphs: Array.from({ length: 1 + random.below(5) }, () => textOf(random, 50)),
      /** One card in ten is for one circle alone, and none of those is in an outline. */
      circle: toOutline > itemsInOutline && random.chance(0.156) ? random.below(circleCount) : null,
    };
  }
}

const cardsSql = (size: Size) => `
  with sent as (
    select * from jsonb_to_recordset($1) as sent (n int, type text, course_id int, title text, summary text, body text, search text, circle int)
  ), audiences as (insert into card_groups select n, circle + 1 from sent where circle is not null)
  insert into cards (
    id, slug, card_type, course_id, status, title, summary, has_own_summary, body, url, search, audience, duration_minutes,
    language, provider, author_id, published_version, created_at, published_at
  ) overriding system value
  select n, 'card-' || n, type, course_id, 'published', title, summary, true, body,
    case when type in ('link', 'video') then 'https://example.com/' || n end, search::tsvector,
    case when circle is null then 'everyone' else 'chosen' end, 2 + n * 7 % 180, (array['en', 'en', 'en', 'en', 'de', 'fr', 'es'])[n % 7 + 1],
    case when n % 3 = 0 then 'Provider ' || n % 11 else '' end, ${skewed(size.people / 20, 2)}, 1, made_at, made_at
  from sent, lateral (select now() - interval '1095 days' * (${size.cards + 1} - n) / ${size.cards} as made_at) as made`;

const structureSql = (size: Size) => `
  insert into outline_items select id, id - n, false from cards, generate_series(1, ${itemsInOutline}) n where card_type in ('course', 'pathways');
  update cards set parts = jsonb_build_object('outline', jsonb_build_object(
    'pace', 'self_paced', 'startDay', null, 'timeZone', null, 'isOrdered', false, 'leastScore', null,
    'sections', jsonb_build_array(jsonb_build_object('title', '', 'items', (
      select jsonb_agg(jsonb_build_object('cardId', card_id, 'isOptional', false) order by card_id) from outline_items where outline_id = cards.id
    )))
  )) where card_type in ('course', 'pathways');
  insert into card_versions (card_id, version, content, published_at)
  select id, 1, parts || jsonb_build_object('title', title, 'cardType', card_type, 'body', body), published_at from cards;
  insert into card_skills (card_id, skill_id, level)
  select id, ${skewed(size.skills)}, 1 + floor(3 * random()) from cards, generate_series(1, 2) on conflict do nothing`;

/** Published cards of about 170 words, from the last three years. Each teaches one or two skills. */
export async function fillLibrary(sql: Sql, size: Size): Promise<void> {
  for (const cards of inBatches([...libraryCards(size)], 1000)) {
    const rows = cards.map(({ number, courseId, paragraphs, ...card }) => ({
      ...card,
      n: number,
      course_id: courseId,
      body: paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join(''),
      search: searchVector(card.title, card.summary, ...paragraphs),
    }));
    await sql(cardsSql(size), [JSON.stringify(rows)]);
  }
  await sql(structureSql(size));
}
