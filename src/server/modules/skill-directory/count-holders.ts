import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Context } from '#platform/context.ts';
import { memoryKey } from '#platform/db/cache.ts';
import { peersNeeded } from '#rules/skill-level.ts';
import { isListed } from './policy.ts';

export type HolderCounts = { skillId: number; people: number }[];

/** Counting a million levels takes a second, so above this many the counts are kept for a while. */
const countedAfreshUpTo = 50_000;
const keptFor = 10 * 60_000;
const kept = new LRUCache<string, Promise<HolderCounts>>({ max: 100, ttl: keptFor });
const renewing = new Set<string>();

/** Whether someone has a level at all is far quicker to tell than which, and an index alone answers it. */
async function count({ db, clock }: Context): Promise<HolderCounts> {
  const { rows } = await sql<HolderCounts[number]>`
    select id as skill_id, people from skills, lateral (
      select count(*) as people from (
        select from skill_evidence
        where skill_id = skills.id and (expires_at is null or expires_at > ${clock.now()}) and ${isListed('skillEvidence.personId')}
        group by person_id having bool_or(source <> 'peer') or count(*) >= ${sql.lit(peersNeeded)}
      ) holders
    ) counted
    where exists (select from skill_evidence where skill_id = skills.id) and people > 0
  `.execute(db);
  return rows;
}

/** Counts that are asked for in the second half of their time are renewed meanwhile, so that a directory in use keeps nobody waiting. */
function renewIfOld(ctx: Context, key: string) {
  if (kept.getRemainingTTL(key) > keptFor / 2 || renewing.has(key)) return;
  renewing.add(key);
  void count(ctx)
    .then((counts) => kept.set(key, Promise.resolve(counts)))
    .catch((err: unknown) => ctx.log.warn({ err }, 'could not count the holders of skills'))
    .finally(() => renewing.delete(key));
}

/** How many people have each skill that anyone has. */
export async function countHolders(ctx: Context): Promise<HolderCounts> {
  const key = memoryKey(ctx);
  const known = kept.get(key);
  if (known) {
    renewIfOld(ctx, key);
    return known;
  }

  const beyond = ctx.db.selectFrom('skillEvidence').select('id').offset(countedAfreshUpTo).limit(1);
  if (!(await beyond.executeTakeFirst())) return count(ctx);
  const counting = kept.get(key) ?? count(ctx);
  kept.set(key, counting);
  return counting.catch((error: unknown) => {
    kept.delete(key);
    throw error;
  });
}
