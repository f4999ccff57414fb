import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { isAnyOf, type Paging } from '#platform/db/sql.ts';
import { fold, searchedWords } from '#platform/text-search.ts';
import { keepIndex, readInPages } from './keep-index.ts';
import { firstCategory } from './read-skills.ts';

// A picker asks at each keystroke, and one letter matches half of a large taxonomy. The embedded
// database takes several times too long to rank that many rows, so the words are searched in memory.

const bytesPerSkill = 500;

/** How a skill has a searched word, as bits. The better ways include the lesser ones. */
const has = { start: 1, startInName: 2, whole: 4, wholeInName: 8 };

const pickerIndex = keepIndex('skills', async ({ db }) => {
  const rows = await readInPages((afterId) =>
    db
      .selectFrom('skills')
      .select([
        'id',
        'name',
        'nameKey',
        sql<string[]>`to_jsonb(tsvector_to_array(search))`.as('words'),
        sql<string[]>`to_jsonb(tsvector_to_array(ts_filter(search, '{a}')))`.as('nameWords'),
      ])
      .where('retiredAt', 'is', null)
      .where('id', '>', afterId)
      .orderBy('id'),
  );
  const byName = new Intl.Collator('en');
  const sorted = rows.toSorted((a, b) => byName.compare(a.name, b.name));

  const uses = new Map<string, { word: string; inName: number[]; elsewhere: number[] }>();
  for (const [place, { words, nameWords }] of sorted.entries())
    for (const word of words) {
      const use = uses.get(word) ?? { word, inName: [], elsewhere: [] };
      (nameWords.includes(word) ? use.inName : use.elsewhere).push(place);
      uses.set(word, use);
    }
  return {
    skills: sorted.map(({ id, nameKey }) => ({ id, nameKey })),
    /** Each word, with the places of its skills. */
    uses: [...uses.values()],
    bytes: bytesPerSkill * rows.length,
  };
});

type Index = Awaited<ReturnType<typeof pickerIndex>>;

function waysOfHaving({ skills, uses }: Index, searched: string): Uint8Array {
  const ways = new Uint8Array(skills.length);
  for (const { word, inName, elsewhere } of uses) {
    if (!word.startsWith(searched)) continue;
    const anywhere = word === searched ? has.start | has.whole : has.start;
    const named = anywhere | has.startInName | (word === searched ? has.wholeInName : 0);
    for (const place of inName) ways[place] = (ways[place] ?? 0) | named;
    for (const place of elsewhere) ways[place] = (ways[place] ?? 0) | anywhere;
  }
  return ways;
}

/** Names that begin with the text come first, then the order is that of `closeness`, and then short before long. */
function search(index: Index, q: string): { id: number }[] {
  const byWord = searchedWords(q).map((word) => waysOfHaving(index, word));
  if (byWord.length === 0) return [];
  const text = fold(q);
  const matches: { id: number; distance: number; length: number }[] = [];
  index.skills.forEach(({ id, nameKey }, place) => {
    const ways = byWord.reduce((all, one) => all & (one[place] ?? 0), 0xff);
    if (ways === 0) return;
    const begins = nameKey.startsWith(text) && (nameKey[text.length] ?? ' ') === ' ';
    // The highest bit is the best way.
    matches.push({ id, distance: begins ? 0 : Math.clz32(ways), length: nameKey.length });
  });
  return matches.toSorted((a, b) => a.distance - b.distance || a.length - b.length);
}

export async function listSkills(ctx: Context, { q, page, pageSize }: Paging & { q: string }) {
  const index = await pickerIndex(ctx);
  const matches = q ? search(index, q) : index.skills;
  const ids = matches.slice((page - 1) * pageSize, page * pageSize).map(({ id }) => id);
  const items = await ctx.db
    .selectFrom('skills')
    .select([
      'id',
      'name',
      'description',
      sql<string | null>`(select name from skill_categories where id = ${firstCategory})`.as(
        'category',
      ),
    ])
    .where(isAnyOf('id', ids))
    .orderBy(sql`array_position(${ids}::bigint[], id)`)
    .execute();
  return { items, total: matches.length };
}
