import { sql } from 'kysely';
import type { CardParts } from '#contract/card-parts.ts';
import { scormPart } from '#contract/scorm-course.ts';
import type { CardKind } from '#modules/content/api.ts';
import { findReadable } from '#modules/files/api.ts';
import { invalidField } from '#platform/problem.ts';
import { findPackage, ruleFor } from './packages.ts';

export function scormIn(parts: CardParts | undefined) {
  const part = parts?.scorm ?? scormPart.parse({});
  return { ...part, rule: part.rule ?? 'not_failed' };
}

export const scormKind: CardKind = {
  type: 'scorm',
  part: 'scorm',
  isGraded: sql<boolean>`(part.parts -> 'scorm' ->> 'rule' in ('passed', 'both') or exists (
    select from scorm_packages
    where file_id = (part.parts -> 'scorm' ->> 'fileId')::bigint and report ->> 'passMark' is not null
  ))`,
  fileIds: ({ scorm }) => (scorm?.fileId ? [scorm.fileId] : []),
  withholdsFiles: true,

  async prepare(ctx, _id, fields) {
    const part = fields.scorm ?? scormPart.parse({});
    if (!part.fileId) return { ...fields, scorm: part };
    await findReadable(ctx, part.fileId);
    const { course } = await findPackage(ctx, 'fileId', part.fileId);
    return { ...fields, scorm: { ...part, rule: part.rule ?? ruleFor(course) } };
  },

  async publish(ctx, _id, fields) {
    const { fileId, rule } = scormIn(fields);
    if (!fileId) throw invalidField('scorm.fileId', 'required');
    const { course } = await findPackage(ctx, 'fileId', fileId);
    if (!course.items.some(({ isSco }) => isSco) && (rule === 'passed' || rule === 'both'))
      throw invalidField('scorm.rule', 'courseCannotPass');
  },
};
