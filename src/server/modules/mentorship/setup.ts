import { z } from 'zod';
import { readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { Setting } from '#platform/module.ts';
import {
  fieldModes,
  fieldsSettingKey,
  forEach,
  mentorFields,
  mentorLists,
  readFieldModes,
  writeFieldModes,
} from '#rules/mentorship.ts';

const entries = mentorFields.flatMap((field) => fieldModes.map((mode) => `${field}:${mode}`));

export const fieldsSetting: Setting<string[]> = {
  key: fieldsSettingKey,
  group: 'mentorship',
  control: 'choices',
  options: entries,
  schema: z
    .array(z.enum(entries))
    .refine(
      (chosen) => new Set(chosen.map((entry) => entry.split(':')[0])).size === chosen.length,
      'repeated',
    ),
  default: writeFieldModes({
    ...forEach(mentorFields, () => 'optional' as const),
    description: 'required',
    skills: 'required',
  }),
};

export const selectOptions = ({ db }: Context) =>
  db
    .selectFrom('mentorshipOptions as option')
    .select(['id', 'list', 'name', 'description'])
    .where('isRemoved', '=', false)
    .orderBy('position');

export const byList = <Option extends { list: string }>(options: Option[]) =>
  forEach(mentorLists, (list) => options.filter((option) => option.list === list));

/** The fields that a profile has now, and what each list offers. A hidden list offers nothing. */
export async function getSetup(ctx: Context) {
  const fields = readFieldModes(await readSetting(ctx, fieldsSetting));
  const options = await selectOptions(ctx).execute();
  const lists = byList(options.filter(({ list }) => fields[list] !== 'hidden'));
  // Nobody could fill in a list with nothing on it.
  for (const list of mentorLists) if (lists[list].length === 0) fields[list] = 'hidden';
  return { fields, lists };
}

export type Setup = Awaited<ReturnType<typeof getSetup>>;
