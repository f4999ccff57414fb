import { sql, type Selectable } from 'kysely';
import type { Carousel, ShownCarousel } from '#contract/feed.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import type { UserContext } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { byName } from '#platform/db/sql.ts';
import { feedLimits } from '#rules/feed.ts';
import { paths } from '#rules/paths.ts';
import { findChosen, loadCarousels } from './carousels.ts';
import { entry, isOnOffer, readShelf, type Sql } from './shelf.ts';
import { featured, inChannels, latest, nothing, popular } from './sources.ts';
import { newSince } from './visits.ts';

const pageSize = feedLimits.cardsInCarousel;

/** The commonest values of a column among the cards that the actor may open. */
async function countBy<Column extends 'provider' | 'cardType'>(ctx: UserContext, column: Column) {
  const name = sql.ref(column);
  const { rows } = await sql<{ name: Selectable<Tables['cards']>[Column]; count: number }>`
    select ${name} as name, count(*) from cards card where ${name} <> '' and ${isOnOffer(ctx)}
    group by 1 order by 2 desc, ${byName(column)} limit 48
  `.execute(ctx.db);
  return rows;
}

async function sourceOf(
  ctx: UserContext,
  carousel: Carousel,
): Promise<[source: Sql, subject?: ShownCarousel['subject']]> {
  const { kind, ids, value } = carousel;
  const newest = (condition?: Sql) => latest(ctx, condition, sql.lit(pageSize));
  if (kind === 'featured') return [featured];
  if (kind === 'popular') return [popular];
  if (kind === 'newest') return [newest()];
  if (kind === 'provider')
    return [
      newest(sql`provider = ${value} and provider <> ''`),
      { name: value, path: paths.contentProvider(value) },
    ];
  if (kind === 'cardType')
    return [
      newest(sql`card_type = ${value}`),
      { name: value, path: `${paths.library}?cardType=${value}` },
    ];
  if (kind === 'picked')
    return [
      sql`select ${entry({ cardId: sql`id`, rank: sql`-place` })} from unnest(${ids}::bigint[]) with ordinality as picked (id, place)`,
    ];

  const [chosen] = await findChosen(ctx, carousel);
  if (!chosen) return [nothing];
  const { id, name, key } = chosen;
  if (kind === 'channel')
    return [
      await inChannels(ctx, sql`channel.id = ${id}`),
      { name, path: paths.channel({ slug: key }) },
    ];
  const teaches = sql`card.id in (select card_id from card_skills where skill_id = ${Number(key)})`;
  return [newest(teaches), { name, path: paths.topic(Number(key)) }];
}

export async function getDiscover(ctx: UserContext) {
  const reading = { page: 1, pageSize, since: newSince(ctx, 'discover') };
  const items = [];
  for (const carousel of (await loadCarousels(ctx)).items) {
    const { kind, title } = carousel;
    const bare = { kind, title, subject: null, cards: [], providers: [] };
    if (kind === 'channels') {
      if (await isFeatureOpen(ctx, 'channels')) items.push(bare);
    } else if (kind === 'providers') {
      const providers = await countBy(ctx, 'provider');
      if (providers.length > 0) items.push({ ...bare, providers });
    } else {
      const [source, subject = null] = await sourceOf(ctx, carousel);
      const cards = (await readShelf(ctx, source, reading)).items;
      if (cards.length > 0) items.push({ ...bare, subject, cards });
    }
  }
  return { items };
}

export async function getLibraryIndex(ctx: UserContext) {
  const { rows: skills } = await sql<{ id: number; name: string; count: number }>`
    select id, name, count from (
      select skill_id as id, count(*) from card_skills join cards card on card.id = card_id where ${isOnOffer(ctx)} group by 1
    ) as taught join skills using (id) where retired_at is null order by count desc, ${byName('name')} limit 48
  `.execute(ctx.db);
  return {
    types: await countBy(ctx, 'cardType'),
    providers: await countBy(ctx, 'provider'),
    skills,
  };
}
