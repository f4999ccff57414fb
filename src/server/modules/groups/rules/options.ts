import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import { idFields, type GroupRule, type listRuleOptions } from '#contract/group-rules.ts';
import type { JobRoleNames } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, isAnyOf, positionIn } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';

type Search = CheckedInput<typeof listRuleOptions>;

const shownAtOnce = 30;

function selectOptions(
  { db }: Context,
  { field, customFieldId = 0 }: Omit<Search, 'q'>,
  jobRoles: JobRoleNames,
) {
  const people = sql`
    select id, name, job_title, status <> 'left' and exists (select from people where manager_id = person.id and status <> 'left')
    from people person
  `;
  // Each gives an id, a name, a detail, and whether to offer it. A rule can name what is no longer offered.
  const sources = {
    unit: sql`select unit.id, unit.name, parent.name, true from org_units unit left join org_units parent on parent.id = unit.parent_id`,
    location: sql`select id, name, null, true from locations`,
    jobRole: sql`select id, name, null, exists (select from people where job_role_id = roles.id) from (${jobRoles}) as roles`,
    manager: people,
    above: people,
    jobTitle: sql`select distinct null::bigint, job_title, null, true from people where status <> 'left' and job_title is not null`,
    custom: sql`select distinct null::bigint, value, null, true from custom_field_values where field_id = ${customFieldId}`,
    customField: sql`select id, name, null, true from custom_fields`,
  };
  type Option = { id: number | null; name: string; detail: string | null; isOffered: boolean };
  return db
    .selectFrom(
      sql<Option>`(${sources[field]})`.as<'option'>(sql`option (id, name, detail, is_offered)`),
    )
    .select(['id', 'name', 'detail']);
}

export async function listOptions(ctx: Context, { q, ...search }: Search, jobRoles: JobRoleNames) {
  const position = positionIn('name', q);
  const query = selectOptions(ctx, search, jobRoles)
    .where('isOffered', '=', true)
    .where(position, '>', 0)
    .orderBy(position)
    .orderBy(byName('name'));
  return {
    items: await (search.field === 'customField' ? query : query.limit(shownAtOnce)).execute(),
  };
}

const idsIn = ({ conditions }: GroupRule, field: string) => [
  ...new Set(
    conditions.flatMap((condition) =>
      condition.field === field && 'ids' in condition ? condition.ids : [],
    ),
  ),
];

export async function namesInRule(ctx: Context, rule: GroupRule, jobRoles: JobRoleNames) {
  const names = [];
  for (const field of idFields) {
    const ids = idsIn(rule, field);
    if (ids.length === 0) continue;
    const options = await selectOptions(ctx, { field }, jobRoles)
      .where(isAnyOf('id', ids))
      .$narrowType<{ id: number }>()
      .execute();
    names.push(...options.map(({ id, name }) => ({ field, id, name })));
  }
  return names;
}

/** A mistyped id would match nobody or, negated, everyone. */
export async function checkRule(
  ctx: Context,
  rule: GroupRule,
  jobRoles: JobRoleNames,
): Promise<void> {
  const customFields = await selectOptions(ctx, { field: 'customField' }, jobRoles).execute();
  const isKnown =
    (await namesInRule(ctx, rule, jobRoles)).length ===
      idFields.flatMap((field) => idsIn(rule, field)).length &&
    rule.conditions.every(
      (condition) =>
        condition.field !== 'custom' ||
        customFields.some(({ id }) => id === condition.customFieldId),
    );
  if (!isKnown) throw invalidField('rule', 'unknownItem');
}
