import { z } from 'zod';
import { choicesSetting, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import type { Setting } from '#platform/module.ts';
import { Problem } from '#platform/problem.ts';
import { usualContentTypes } from '#rules/file-types.ts';
import { uploadSources, type UploadSource } from '#rules/media.ts';

const maxMegabytes: Setting<number> = {
  key: 'uploadMaxMegabytes',
  group: 'uploads',
  control: 'number',
  schema: z.int().min(1).max(50_000),
  default: 2048,
};

const maxNameLength: Setting<number> = {
  key: 'uploadMaxNameLength',
  group: 'uploads',
  control: 'number',
  schema: z.int().min(20).max(255),
  default: 150,
};

const allowedTypes: Setting<string[]> = {
  key: 'allowedMediaMimeTypes',
  group: 'uploads',
  control: 'list',
  schema: z
    .array(z.string().trim().toLowerCase().max(100))
    .max(200)
    .refine(
      (list) => list.every((type) => /^(\*\/\*|[a-z]+\/(\*|[\w.+-]+))$/.test(type)),
      'contentTypes',
    ),
  default: usualContentTypes,
};

const sources = choicesSetting('fileStackSources', 'uploads', uploadSources, [...uploadSources]);

export const unscannedFiles: Setting<'allow' | 'block'> = {
  key: 'unscannedFiles',
  group: 'uploads',
  control: 'choice',
  options: ['allow', 'block'],
  schema: z.enum(['allow', 'block']),
  default: 'allow',
};

export const settings = [maxMegabytes, maxNameLength, unscannedFiles, sources, allowedTypes];

export async function readUploadRules(ctx: Context) {
  return {
    allowedTypes: await readSetting(ctx, allowedTypes),
    maxBytes: (await readSetting(ctx, maxMegabytes)) * 1024 * 1024,
    maxNameLength: await readSetting(ctx, maxNameLength),
    sources: await readSetting(ctx, sources),
    hasStockKey: ctx.services.config.unsplash !== undefined,
    scannedBytes: ctx.services.config.clamd?.maxBytes ?? null,
  };
}

export async function checkSource(ctx: Context, source: UploadSource): Promise<void> {
  if (!(await readSetting(ctx, sources)).includes(source)) throw new Problem('uploadSourceOff');
}
