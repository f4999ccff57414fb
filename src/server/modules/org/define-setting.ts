import { z } from 'zod';
import { text } from '#contract/common.ts';
import type { SettingGroup } from '#contract/org.ts';
import type { Setting } from '#platform/module.ts';
import type { OptionalFeature } from '#rules/features.ts';
import { readColour } from '#rules/shades.ts';

export const switchSetting = (
  key: string,
  group: SettingGroup,
  isOn: boolean,
): Setting<boolean> => ({
  key,
  group,
  control: 'switch',
  schema: z.boolean(),
  default: isOn,
});

/** A switch for a feature's endpoints and pages. */
export const flag = (
  key: string,
  feature: OptionalFeature,
  isOn: boolean,
  group: SettingGroup = 'features',
): Setting<boolean> => ({ ...switchSetting(key, group, isOn), feature });

/** One line, which may be empty. */
export const textSetting = (
  key: string,
  group: SettingGroup,
  schema: z.ZodType<string> = text(200),
): Setting<string> => ({ key, group, control: 'text', schema, default: '' });

export const colourSetting = (key: string, colour: string): Setting<string> => ({
  key,
  group: 'branding',
  control: 'colour',
  schema: z
    .string()
    .overwrite((typed) => readColour(typed) ?? typed)
    .regex(/^#[\da-f]{6}$/, 'colour'),
  default: colour,
});

/** Some of the options, each once, in the order given. */
export const choicesSetting = <Option extends string>(
  key: string,
  group: SettingGroup,
  options: readonly Option[],
  chosen: Option[],
): Setting<Option[]> => ({
  key,
  group,
  control: 'choices',
  options,
  schema: z.array(z.enum(options)).refine((list) => new Set(list).size === list.length, 'repeated'),
  default: chosen,
});
