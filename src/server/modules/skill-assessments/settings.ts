import { sql } from 'kysely';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import {
  flag,
  isFeatureEnabled,
  readSetting,
  switchSetting,
  textSetting,
} from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { Setting } from '#platform/module.ts';
import { invalidField } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';

const isEgtEnabled = switchSetting('isEgtEnabled', 'skillAssessment', true);

/** People could give themselves access through a field that they edit. */
const fieldNamed = ({ db }: Context, name: string) =>
  db
    .selectFrom('customFields')
    .select('id')
    .where('nameKey', '=', nameKey(name))
    .where('visibility', '<>', 'editable');

const accessField: Setting<string> = {
  ...textSetting('skillAssessmentAccessField', 'skillAssessment'),
  async onChange(ctx) {
    const name = await readSetting(ctx, accessField);
    if (name && !(await fieldNamed(ctx, name).executeTakeFirst()))
      throw invalidField(accessField.key, 'notAnHrField');
  },
};

async function isAccessibleByHr(ctx: Context, fieldName: string): Promise<boolean> {
  if (ctx.actor.id === null) return true;
  const yes = await ctx.db
    .selectFrom('customFieldValues')
    .select('value')
    .where('personId', '=', ctx.actor.id)
    .where('fieldId', 'in', fieldNamed(ctx, fieldName))
    .where(sql`lower(value)`, 'in', ['yes', 'y', 'true', '1'])
    .executeTakeFirst();
  return yes !== undefined;
}

const assessmentFlag: Setting<boolean> = {
  ...flag('isSkillAssessmentEnabled', 'skillAssessment', true, 'skillAssessment'),
  async decides(ctx, isOn) {
    const fieldName = await readSetting(ctx, accessField);
    if (fieldName) return isAccessibleByHr(ctx, fieldName);
    const isOffered =
      (await readSetting(ctx, isEgtEnabled)) || (await isFeatureEnabled(ctx, 'careerGrowth'));
    return isOn && isOffered;
  },
};

const reviewFlag: Setting<boolean> = {
  ...flag('show_skill_assessment', 'skillReview', true, 'skillAssessment'),
  decides: async (ctx, isOn) => isOn && isFeatureOpen(ctx, 'skillAssessment'),
};

export const settings = [assessmentFlag, isEgtEnabled, reviewFlag, accessField];
