import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/job-titles.ts';
import type { Context } from '#platform/context.ts';
import { byName, isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { closeness, fold, matchesSearch } from '#platform/text-search.ts';
import { inTurns } from '../ranking/in-turns.ts';
import { roleFinder } from './find-roles.ts';
import { followers } from './followers.ts';
import { titleKey } from './title-key.ts';

interface Title {
  title: string;
  people: number;
  isDecided: boolean;
  roleId: number | null;
  /** People who do not yet have the role that was decided. */
  behind: number;
}

/** Each title once, in its commonest spelling, from the most people to the fewest. */
async function readTitles({ db }: Context): Promise<Title[]> {
  const { rows } = await sql<{ titles: Title[] | null }>`
    with spellings as materialized (
      select ${titleKey('job_title')} as title_key, job_title, job_role_id, count(*) as people
      from ${followers} as person group by job_title, job_role_id
    ),
    titles as (
      select (array_agg(job_title order by people desc, job_title))[1] as title, sum(people) as people,
        confirmed_at is not null as is_decided, role_id,
        coalesce(sum(people) filter (where confirmed_at is not null and job_role_id is distinct from role_id), 0) as behind
      from spellings left join title_mappings using (title_key)
      group by title_key, confirmed_at, role_id
    )
    select json_agg(titles order by people desc, ${byName('title')}) as titles from titles
  `.execute(db);
  return rows[0]?.titles ?? [];
}

/** Every title with its state. `roleId` is the role that was confirmed, or the clear match. */
export async function surveyTitles(ctx: Context) {
  const finder = await roleFinder(ctx);
  const titles: (Title & { state: contract.TitleState })[] = [];
  await inTurns(await readTitles(ctx), (title) => {
    if (title.isDecided) titles.push({ ...title, state: title.roleId ? 'confirmed' : 'noRole' });
    else {
      const roleId = finder.clearRole(title.title) ?? null;
      titles.push({ ...title, roleId, state: roleId ? 'clear' : 'unclear' });
    }
  });
  return { titles, finder };
}

const roles = ({ db }: Context) =>
  db.selectFrom('jobRoles').select(['id', 'title as name', 'family', 'source', 'isAdopted']);

export async function listJobTitles(
  ctx: Context,
  { q, show, page, pageSize }: CheckedInput<typeof contract.listJobTitles>,
) {
  const { titles, finder } = await surveyTitles(ctx);
  const words = fold(q).split(/\s+/).filter(Boolean);
  const matching = titles.filter(
    ({ title, state, isDecided }) =>
      (show === 'waiting' ? !isDecided : state === show) &&
      words.every((word) => fold(title).includes(word)),
  );

  const shown: ((typeof titles)[number] & { likelyIds: number[] })[] = [];
  await inTurns(matching.slice((page - 1) * pageSize, page * pageSize), (title) =>
    shown.push({ ...title, likelyIds: finder.likelyRoles(title.title) }),
  );
  const ids = shown.flatMap(({ roleId, likelyIds }) => [roleId ?? 0, ...likelyIds]);
  const known = await roles(ctx).where(isAnyOf('id', ids)).execute();
  const byId = new Map(known.map((role) => [role.id, role]));

  const clear = titles.filter(({ state }) => state === 'clear');
  return {
    items: shown.map(({ title, people, state, roleId, likelyIds }) => ({
      title,
      people,
      state,
      role: byId.get(roleId ?? 0) ?? null,
      likelyRoles: likelyIds.flatMap((id) => byId.get(id) ?? []),
    })),
    total: matching.length,
    clear: { titles: clear.length, people: clear.reduce((sum, { people }) => sum + people, 0) },
    peopleBehind: titles.reduce((sum, { behind }) => sum + behind, 0),
  };
}

export function searchRolesForTitle(
  ctx: Context,
  { q, ...paging }: CheckedInput<typeof contract.searchRolesForTitle>,
) {
  const query = roles(ctx)
    .where(matchesSearch('search', q))
    .orderBy('isAdopted', 'desc')
    .orderBy(closeness('search', q), 'desc')
    .orderBy(byName('title'))
    .orderBy('id');
  return pageFrom(query, paging);
}
