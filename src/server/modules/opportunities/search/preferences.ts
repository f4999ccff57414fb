import { sql } from 'kysely';
import type { Wishes } from '#contract/career.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { byName, jsonb } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { valuesOf, wishNames, type WishName } from '#rules/career-search.ts';
import type { Catalogue } from './catalogue.ts';
import { asArray } from './conditions.ts';

/** `familyAsValue` of the column `family`. */
export const familyValue = sql<string>`translate(family, ',', ';')`;

/** Each wish with its label. One whose location, family, level or track is gone is left out. */
async function nameWishes({ db }: UserContext, wishes: Wishes) {
  const wanted = (name: WishName) => sql`any(${valuesOf(wishes[name])}::text[])`;
  const { rows } = await sql<{ name: WishName; value: string; label: string }>`
    select * from (
      select 'locations' as name, id::text as value, name as label from locations where id::text = ${wanted('locations')}
      union
      select 'jobFamily', ${familyValue}, family from job_roles where ${Boolean(wishes.jobFamily)} and ${familyValue} = ${wanted('jobFamily')}
      union
      select 'level', id::text, name from job_terms where kind = 'level' and id::text = ${wanted('level')}
      union
      select 'careerTrack', id::text, name from job_terms where kind = 'track' and id::text = ${wanted('careerTrack')}
    ) as wish order by ${byName('label')}
  `.execute(db);
  const fixed = (['workplaceModel', 'jobType', 'schedule', 'duration'] as const).flatMap((name) =>
    [...new Set(valuesOf(wishes[name]))].map((value) => ({ name, value, label: null })),
  );
  return [...rows, ...fixed];
}

export async function getCareerPreferences(ctx: UserContext) {
  const stored = await ctx.db
    .selectFrom('careerPreferences')
    .select('wishes')
    .where('personId', '=', ctx.actor.id)
    .executeTakeFirst();
  return { items: stored ? await nameWishes(ctx, stored.wishes) : [] };
}

export async function setCareerPreferences(ctx: UserContext, wishes: Wishes): Promise<void> {
  const known = await nameWishes(ctx, wishes);
  for (const name of wishNames)
    for (const value of valuesOf(wishes[name]))
      if (!known.some((wish) => wish.name === name && wish.value === value))
        throw invalidField(name, 'unknownItem');

  await ctx.db
    .insertInto('careerPreferences')
    .values({ personId: ctx.actor.id, wishes: jsonb(wishes) })
    .onConflict((conflict) => conflict.column('personId').doUpdateSet({ wishes: jsonb(wishes) }))
    .execute();
}

/** For a row of the catalogue as `item`. A preference is met exactly when the filter of the same name would find the row. */
export async function fitOfWishes(ctx: UserContext, { facets }: Catalogue) {
  const wishes = can(ctx, 'CAN_EDIT_CAREER_PREFERENCES')
    ? (await getCareerPreferences(ctx)).items
    : [];
  const fits = wishNames.flatMap((name) => {
    const values = wishes.filter((wish) => wish.name === name).map(({ value }) => value);
    const facet = facets[name];
    if (!facet || values.length === 0) return [];
    const own =
      'of' in facet
        ? sql`select ${facet.of} as value`
        : sql`select value from (${facet.pairs}) as pair where id = item.id`;
    return sql`json_build_object('name', ${name}::text, 'fit', (
      select case bool_or(value = any(${asArray(facet, values)})) when true then 'met' when false then 'unmet' else 'unstated' end
      from (${own}) as own
    ))`;
  });
  return sql`json_build_array(${sql.join(fits)})`;
}

/** Stored filters, with one value of one of them replaced. */
export const withValueReplaced = (column: string, name: string, from: string, to: string) => sql`
  jsonb_set(${sql.ref(column)}, array[${name}], to_jsonb(array_to_string(
    array_replace(string_to_array(${sql.ref(column)} ->> ${name}, ','), ${from}, ${to}), ','
  )))
  where ${from} = any(string_to_array(${sql.ref(column)} ->> ${name}, ','))
`;

export async function renameWishedFamily(ctx: Context, from: string, to: string): Promise<void> {
  await sql`update career_preferences set wishes = ${withValueReplaced('wishes', 'jobFamily', from, to)}`.execute(
    ctx.db,
  );
}
