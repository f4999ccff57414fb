import { sql } from 'kysely';
import { mostOptions, type FieldInput } from '#contract/custom-fields.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { byName, inputRows, jsonb } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { fitValue } from '#rules/custom-fields.ts';
import { lockDirectory } from '../directory.ts';
import { directoryItemDeleting } from '../events.ts';
import { selectFields } from './values.ts';

export async function listCustomFields(ctx: Context) {
  const peopleCount = sql<number>`(select count(*) from custom_field_values where field_id = field.id)`;
  const query = selectFields(ctx).select(['visibility', 'version', peopleCount.as('peopleCount')]);
  return { items: await query.execute() };
}

const selectUsedValues = ({ db }: Context, id: number) =>
  db.selectFrom('customFieldValues').select('value').where('fieldId', '=', id).groupBy('value');

export async function listFieldValues(ctx: Context, { id }: { id: number }) {
  const used = await selectUsedValues(ctx, id)
    .orderBy(sql`count(*) desc`)
    .orderBy(byName('value'))
    .limit(mostOptions)
    .execute();
  return { items: [...new Map(used.map(({ value }) => [nameKey(value), value])).values()] };
}

const findField = async ({ db }: Context, id: number) =>
  found(await db.selectFrom('customFields').selectAll().where('id', '=', id).executeTakeFirst());

/** The row for a definition. `id` is 0 for a new field. */
async function checked({ db }: Context, id: number, input: FieldInput) {
  const options = input.type === 'choice' ? input.options : [];
  if (input.type === 'choice' && options.length === 0) throw invalidField('options', 'required');
  if (new Set(options.map(nameKey)).size < options.length)
    throw invalidField('options', 'repeated');
  if (input.isRequired && input.visibility !== 'editable')
    throw invalidField('isRequired', 'requiredNeedsEditable');

  const namesake = await db
    .selectFrom('customFields')
    .select('id')
    .where('nameKey', '=', nameKey(input.name))
    .where('id', '<>', id)
    .executeTakeFirst();
  if (namesake) throw invalidField('name', 'nameTaken');
  return { ...input, nameKey: nameKey(input.name), options: jsonb(options) };
}

const detailsOf = (fieldId: number, { name, type, visibility, isRequired }: FieldInput) => ({
  details: { fieldId, title: name, type, visibility, isRequired },
});

export function createCustomField(outer: Context, input: FieldInput) {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const field = await ctx.db
      .insertInto('customFields')
      .values(await checked(ctx, 0, input))
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordAudit(ctx, 'field.created', detailsOf(field.id, field));
    return field;
  });
}

export function updateCustomField(
  outer: Context,
  { id, version, ...input }: FieldInput & { id: number; version: number },
) {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    if ((await findField(ctx, id)).version !== version) throw new Problem('editConflict');
    const field = await ctx.db
      .updateTable('customFields')
      .set({ ...(await checked(ctx, id, input)), version: version + 1 })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    if (field.type !== 'text') await refitValues(ctx, id, field);
    await recordAudit(ctx, 'field.updated', detailsOf(id, field));
    return field;
  });
}

/** Refuses to strand a value. One that differs from its option only in case takes the option's spelling, which no rule can tell. */
async function refitValues(ctx: Context, id: number, field: FieldInput): Promise<void> {
  const respelt = (await selectUsedValues(ctx, id).execute()).flatMap(({ value }) => {
    const fitted = fitValue(field, value);
    if (fitted === undefined) throw new Problem('valuesWouldNotFit', { value: value.slice(0, 60) });
    return fitted === value ? [] : { given: value, fitted };
  });
  await sql`
    update custom_field_values set value = input.fitted from ${inputRows(respelt, { given: 'text', fitted: 'text' })}
    where field_id = ${id} and value = input.given
  `.execute(ctx.db);
}

export function deleteCustomField(outer: Context, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const field = await findField(ctx, id);
    await directoryItemDeleting.publish(ctx, { kind: 'customField', id });
    await ctx.db.deleteFrom('customFieldValues').where('fieldId', '=', id).execute();
    await ctx.db.deleteFrom('customFields').where('id', '=', id).execute();
    await recordAudit(ctx, 'field.deleted', detailsOf(id, field));
  });
}
