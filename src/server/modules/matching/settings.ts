import { z } from 'zod';
import { text } from '#contract/common.ts';
import { readSetting, textSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { Setting } from '#platform/module.ts';
import { matchIconSets, matchLevels, type MatchLevel } from '#rules/match.ts';

const iconSet: Setting<(typeof matchIconSets)[number]> = {
  key: 'matchIconSet',
  group: 'marketplace',
  control: 'choice',
  options: matchIconSets,
  schema: z.enum(matchIconSets),
  default: 'none',
};

const labelOf = (level: MatchLevel) => textSetting(`matchLabel_${level}`, 'marketplace', text(40));

/** A language's code, a colon, and the four labels. */
const translation = /^([a-z]{2,3}):((?:[^,]*[^,\s][^,]*,){3}[^,]*[^,\s][^,]*)$/;

const translations: Setting<string[]> = {
  key: 'matchLabelTranslations',
  group: 'marketplace',
  control: 'list',
  schema: z
    .array(text(170))
    .max(100)
    .refine((lines) => lines.every((line) => translation.test(line)), 'labelTranslations'),
  default: [],
};

export const matchSettings = [iconSet, ...matchLevels.map(labelOf), translations];

export async function describeMatchDisplay(ctx: Context) {
  const labels = [];
  for (const level of matchLevels) labels.push(await readSetting(ctx, labelOf(level)));
  const translated = (await readSetting(ctx, translations)).map((line) => {
    const [, language = '', list = ''] = translation.exec(line) ?? [];
    return { language, labels: list.split(',').map((label) => label.trim()) };
  });
  return { iconSet: await readSetting(ctx, iconSet), labels, translations: translated };
}
