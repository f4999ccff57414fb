import { sql } from 'kysely';
import type { CustomField, CustomValues } from '#contract/custom-fields.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { fieldKey, fitValue } from '#rules/custom-fields.ts';
import { fieldError } from '#rules/field-errors.ts';
import { lockDirectory } from '../directory.ts';
import { peopleChanged } from '../events.ts';

export const selectFields = ({ db }: Context) =>
  db
    .selectFrom('customFields as field')
    .select(['field.id', 'name', 'type', 'options', 'isRequired'])
    .orderBy('field.id');

const valueOf = (personId: number) =>
  sql<string>`coalesce((select value from custom_field_values where field_id = field.id and person_id = ${personId}), '')`;

/** Every field, with the person's value or an empty one. */
export const selectValues = (ctx: Context, personId: number) =>
  selectFields(ctx).select(valueOf(personId).as('value'));

export const listRequiredFields = (ctx: Context): Promise<CustomField[]> =>
  selectFields(ctx).where('isRequired', '=', true).execute();

export const missingRequiredFields = (ctx: Context, personId: number): Promise<CustomField[]> =>
  selectFields(ctx).where('isRequired', '=', true).where(valueOf(personId), '=', '').execute();

function refuseMisfits(fields: CustomField[], values: CustomValues): void {
  const errors = values.flatMap(({ fieldId, value }) => {
    const key = fieldKey(fieldId);
    const field = fields.find(({ id }) => id === fieldId);
    if (!field) return fieldError(key, 'unknownItem');
    if (field.isRequired && value === '') return fieldError(key, 'required');
    if (fitValue(field, value) !== undefined) return [];
    return field.type === 'choice'
      ? fieldError(key, 'notAnOption', { options: field.options.join(', ') })
      : fieldError(key, field.type === 'date' ? 'date' : 'number');
  });
  if (errors.length > 0) throw new Problem('invalidInput', {}, errors);
}

/** Refuses values that people may not give for themselves. A required field can never be emptied. */
export async function checkOwnValues(
  ctx: Context,
  values: CustomValues,
  { needsAllRequired }: { needsAllRequired: boolean },
): Promise<void> {
  const fields = await selectFields(ctx).where('visibility', '=', 'editable').execute();
  const leftOut = fields
    .filter(({ id, isRequired }) => isRequired && !values.some(({ fieldId }) => fieldId === id))
    .map(({ id }) => ({ fieldId: id, value: '' }));
  refuseMisfits(fields, needsAllRequired ? [...values, ...leftOut] : values);
}

/** An administrator may set any field, and may leave a required one for the person to fill in. */
export async function checkValues(ctx: Context, values: CustomValues): Promise<void> {
  const fields = await selectFields(ctx).execute();
  refuseMisfits(
    fields.map((field) => ({ ...field, isRequired: false })),
    values,
  );
}

/** Writes values that have been checked. One whose field has since gone, or changed to exclude it, is passed over. */
export function setCustomValues(
  outer: Context,
  personId: number,
  values: CustomValues,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const changed = (await selectValues(ctx, personId).execute()).flatMap((field) => {
      const given = values.findLast(({ fieldId }) => fieldId === field.id);
      const value = given && fitValue(field, given.value);
      return value === undefined || value === field.value ? [] : { fieldId: field.id, value };
    });
    if (changed.length === 0) return;

    const input = inputRows(changed, { fieldId: 'bigint', value: 'text' });
    await sql`
      with cleared as (
        delete from custom_field_values using ${input}
        where person_id = ${personId} and custom_field_values.field_id = input.field_id and input.value = ''
      ),
      written as (
        insert into custom_field_values select ${personId}, field_id, value from ${input} where value <> ''
        on conflict (person_id, field_id) do update set value = excluded.value
      )
      update people set version = version + 1 where id = ${personId}
    `.execute(ctx.db);
    await recordAudit(ctx, 'person.updated', {
      personId,
      details: { customFieldIds: changed.map(({ fieldId }) => fieldId) },
    });
    await peopleChanged.publish(ctx, { personIds: [personId], leftIds: [] });
  });
}

export async function getOwnFields(ctx: UserContext) {
  const items = await selectValues(ctx, ctx.actor.id)
    .select(sql<boolean>`visibility = 'editable'`.as('isEditable'))
    .where('visibility', '<>', 'administrators')
    .execute();
  return { items };
}

export async function setOwnFields(ctx: UserContext, { values }: { values: CustomValues }) {
  await checkOwnValues(ctx, values, { needsAllRequired: false });
  await setCustomValues(ctx, ctx.actor.id, values);
  return getOwnFields(ctx);
}
