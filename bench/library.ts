import pg from 'pg';
import { searchVector } from '#platform/text-search.ts';
import type { Settings } from '#testing/process.ts';
import { seededRandom } from '../src/server/sample/random.ts';
import { runSql } from './organisation.ts';

const cardCount = 50_000;
const groupCount = 50;
const skillCount = 500;
const cardsAtOnce = 1000;

const commonWords = `the and to of for with your in how team management data safety project customer
  training introduction leadership security sales process quality planning analysis communication design
  service product risk finance energy cloud marketing strategy compliance coaching writing negotiation
  engineering operations reporting feedback budget network privacy testing supply interview presentation`;

const syllables = ['b', 'c', 'd', 'f', 'g', 'h', 'l', 'm', 'n', 'p', 'pr', 'r', 's', 'st', 't', 'v']
  .flatMap((start) => ['a', 'e', 'i', 'o', 'u'].map((vowel) => start + vowel))
  .flatMap((open) => [open, `${open}n`, `${open}r`, `${open}l`]);

/** 60,000 words, commonest first. All but the first few are made up. */
export const vocabulary = (() => {
  const random = seededRandom(11);
  const words = new Set(commonWords.split(/\s+/));
  while (words.size < 60_000)
    words.add(Array.from({ length: 2 + random.below(3) }, () => random.pick(syllables)).join(''));
  return [...words];
})();

/** The same at each call. Words follow Zipf's law: one that is ten times further down the list is ten times rarer. */
export function* libraryCards() {
  const random = seededRandom(12);
  const word = () => vocabulary[Math.floor(vocabulary.length ** (random.below(1e6) / 1e6)) - 1];
  const text = (length: number) => Array.from({ length }, word).join(' ');
  for (let number = 1; number <= cardCount; number += 1)
    yield {
      number,
      title: text(3 + random.below(5)),
      summary: text(12 + random.below(12)),
      paragraphs: Array.from({ length: 1 + random.below(5) }, () => text(50)),
      /** One card in ten is for one group alone, which this numbers from 0. */
      group: random.chance(0.1) ? random.below(groupCount) : null,
    };
}

const insertSql = `
  insert into cards (
    slug, card_type, status, title, summary, has_own_summary, body, search, audience, duration_minutes,
    language, provider, author_id, published_version, created_at, published_at
  )
  select 'card-' || n, (array['article', 'article', 'link', 'video', 'file'])[n % 5 + 1], 'published', title, summary, true,
    body, search::tsvector, audience, 2 + n * 7 % 180, (array['en', 'en', 'en', 'en', 'de', 'fr', 'es'])[n % 7 + 1],
    case when n % 3 = 0 then 'Provider ' || n % 11 else '' end, (select min(id) from people), 1, made_at, made_at
  from jsonb_to_recordset($1) as sent (n int, title text, summary text, body text, search text, audience text),
    lateral (select now() - (${cardCount} - n) * interval '30 minutes' as made_at) as made`;

const groupsAndSkillsSql = `
  insert into groups (slug, name, name_key, description, access, posting, search, created_at)
  select 'circle-' || n, 'Circle ' || n, 'circle ' || n, '', 'private', 'members', ('circle:1A ' || n || ':1A')::tsvector, now()
  from generate_series(0, ${groupCount - 1}) n;
  insert into skills (name, name_key, description, alternative_labels, search)
  select 'Craft ' || n, 'craft ' || n, '', '{}', ('craft:1A ' || n || ':1A')::tsvector from generate_series(1, ${skillCount}) n`;

const tagsSql = `
  select setseed(0);
  insert into card_skills (card_id, skill_id, level)
  select cards.id, (select min(id) from skills where name like 'Craft %') + floor(${skillCount} * random() ^ 2), 1 + floor(3 * random())
  from cards, generate_series(1, 2) on conflict do nothing`;

/**
 * Gives an organisation on PostgreSQL 50,000 published cards by its first person, from the last three years. Each teaches one
 * or two of 500 skills. The private ones are for the groups `circle-0` to `circle-49`, which have no members yet.
 */
export async function fillLibrary(settings: Settings): Promise<void> {
  if (!settings.DATABASE_URL) throw new Error('The library needs an organisation on PostgreSQL.');
  await runSql(settings, groupsAndSkillsSql);
  const client = new pg.Client(settings.DATABASE_URL);
  await client.connect();
  try {
    await client.query(`select set_config('search_path', schema, false) from organisations`);
    const audiences: { slug: string; circle: string }[] = [];
    let rows: object[] = [];
    for (const { number, title, summary, paragraphs, group } of libraryCards()) {
      if (group !== null) audiences.push({ slug: `card-${number}`, circle: `circle-${group}` });
      rows.push({
        n: number,
        title,
        summary,
        body: paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join(''),
        search: searchVector(title, summary, ...paragraphs),
        audience: group === null ? 'everyone' : 'chosen',
      });
      if (number % cardsAtOnce !== 0) continue;
      await client.query(insertSql, [JSON.stringify(rows)]);
      rows = [];
    }
    await client.query(
      `insert into card_groups select cards.id, groups.id from jsonb_to_recordset($1) as sent (slug text, circle text)
      join cards using (slug) join groups on groups.slug = circle`,
      [JSON.stringify(audiences)],
    );
  } finally {
    await client.end();
  }
  await runSql(settings, tagsSql, 'vacuum analyze');
}
