import { sql } from 'kysely';
import { projectPart } from '#contract/assessment-parts.ts';
import type { CardParts } from '#contract/card-parts.ts';
import type { CardKind } from '#modules/content/api.ts';
import { findNames } from '#modules/people/api.ts';
import { invalidField } from '#platform/problem.ts';
import { plainText } from '#platform/rich-text.ts';

export const projectIn = (parts: CardParts) => parts.project ?? projectPart.parse({});

export const projectKind: CardKind = {
  type: 'project',
  part: 'project',
  isGraded: sql<boolean>`true`,
  async prepare(ctx, _id, fields) {
    const project = projectIn(fields);
    const reviewerIds = [...new Set(project.reviewerIds)];
    if ((await findNames(ctx, reviewerIds)).size < reviewerIds.length)
      throw invalidField('project.reviewerIds', 'unknownItem');
    return { ...fields, project: { ...project, reviewerIds } };
  },
  async publish(_ctx, _id, { body }) {
    if (plainText(body) === '') throw invalidField('body', 'required');
  },
};
