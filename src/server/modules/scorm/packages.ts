import type { NotNull } from 'kysely';
import type { ScormCourse } from '#contract/scorm-course.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import type { CompletionRule } from '#rules/scorm/results.ts';

/** A package that is ready, by its own id or its zip's. It checks no access. */
export async function findPackage(ctx: Context, by: 'id' | 'fileId', id: number) {
  return found(
    await ctx.db
      .selectFrom('scormPackages')
      .select(['id', 'name', 'course', 'report'])
      .where(by, '=', id)
      .where('state', '=', 'ready')
      .$narrowType<{ course: NotNull; report: NotNull }>()
      .executeTakeFirst(),
    'scormNotReady',
  );
}

/** Tools write a mastery score into SCORM 1.2 packages that have no quiz. In SCORM 2004 a pass mark is meant. */
export const ruleFor = ({ version, items }: ScormCourse): CompletionRule =>
  version === '2004' && items.length === 1 && items[0]?.passMark ? 'passed' : 'not_failed';
