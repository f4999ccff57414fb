import { sql, type RawBuilder } from 'kysely';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { isVisibleChannel } from '#modules/channels/api.ts';
import { selectGroups } from '#modules/groups/api.ts';
import { isOpen, mayBrowse } from '#modules/opportunities/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { prepared } from '#platform/db/kysely.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import type { SearchType } from '#rules/search.ts';
import type { Audience, WordIndex } from './index/word-index.ts';

const openOpportunities = (ctx: UserContext, ids: number[]) =>
  sql`select id from opportunities opportunity where ${isAnyOf('id', ids)} and ${isOpen(ctx)}`;

/** Each selects those of the ids that the actor may see, by the rule of the module that owns them. */
const checks: Partial<
  Record<SearchType, (ctx: UserContext, ids: number[]) => RawBuilder<unknown>>
> = {
  channel: (ctx, ids) =>
    sql`select id from channels channel where ${isAnyOf('id', ids)} and ${isVisibleChannel(ctx)}`,
  group: (ctx, ids) =>
    sql`${selectGroups(ctx).clearSelect().select('groups.id').where(isAnyOf('groups.id', ids))}`,
  job_vacancy: openOpportunities,
  project: openOpportunities,
};

/** Keeps those of the places that the actor may see. It overwrites what it is given. */
export type Sight = (places: Uint32Array) => Promise<Uint32Array>;

/**
 * What the actor may see, for one request. A common word matches thousands of private cards, so their audiences
 * are in the index, and are read here as `isVisibleCard` reads them. A test holds the two equal.
 */
export async function sightOf(ctx: UserContext, index: WordIndex): Promise<Sight> {
  const mayFind: Record<SearchType, boolean> = {
    card: true,
    person: true,
    skill: true,
    channel: await isFeatureOpen(ctx, 'channels'),
    group: await isFeatureOpen(ctx, 'groups'),
    job_role: await mayBrowse(ctx, 'job_role'),
    job_vacancy: await mayBrowse(ctx, 'job_vacancy'),
    project: await mayBrowse(ctx, 'project'),
  };
  const seesAllCards = can(ctx, 'MANAGE_CONTENT');
  let ownGroups: Set<number> | undefined;
  const isIn = ({ personIds, groupIds }: Audience) =>
    seesAllCards || personIds.includes(ctx.actor.id) || groupIds.some((id) => ownGroups?.has(id));

  return async (places) => {
    const { audiences } = index;
    const audienceAt = (place: number) => audiences.values[audiences.numbers[place] ?? 0];
    if (!seesAllCards && places.some((place) => (audienceAt(place) ?? 'ask') !== 'ask'))
      ownGroups ??= await findOwnGroups(ctx);

    const { count, doubtful } = sift(index, places, mayFind, isIn);
    const passed = doubtful.length > 0 ? await ask(ctx, index, doubtful) : [];
    places.set(passed, count);
    return places.subarray(0, count + passed.length);
  };
}

/** Moves the places that are surely in sight to the front, and lists those that only the database can decide. It visits every match, so it is not async. */
function sift(
  { facets, audiences }: WordIndex,
  places: Uint32Array,
  mayFind: Record<SearchType, boolean>,
  isIn: (audience: Audience) => boolean,
) {
  const isOffered = facets.values.map(({ type }) => mayFind[type]);
  // 0 until it is known, then 1 for yes and 2 for no.
  const verdicts = new Uint8Array(audiences.values.length);
  const doubtful: number[] = [];
  let count = 0;
  for (let at = 0; at < places.length; at += 1) {
    const place = places[at] ?? 0;
    if (!isOffered[facets.numbers[place] ?? 0]) continue;
    const position = audiences.numbers[place] ?? 0;
    if (verdicts[position] === 0) {
      const audience = audiences.values[position];
      if (audience === 'ask') doubtful.push(place);
      else verdicts[position] = !audience || isIn(audience) ? 1 : 2;
    }
    if (verdicts[position] === 1) places[count++] = place;
  }
  return { count, doubtful };
}

const findOwnGroups = async ({ db, actor }: UserContext) =>
  new Set(
    await idsFrom(
      db,
      sql`select ${prepared} group_id from group_memberships where person_id = ${actor.id} and ended_at is null`,
    ),
  );

/** Keeps those of the places that pass their check. */
async function ask(ctx: UserContext, index: WordIndex, places: number[]) {
  const passed: number[][] = [];
  const idAt = (place: number) => index.entryAt(place).id;
  for (const [type, ofType] of Map.groupBy(places, (place) => index.entryAt(place).type)) {
    const check = checks[type]?.(ctx, ofType.map(idAt));
    const ids = new Set(check && (await idsFrom(ctx.db, check)));
    passed.push(ofType.filter((place) => ids.has(idAt(place))));
  }
  return passed.flat();
}
