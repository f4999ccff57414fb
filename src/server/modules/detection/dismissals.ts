import { sql } from 'kysely';
import type { Subject } from '#contract/detection.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';

export const dismissalsOf = ({ db }: Context, { type, id }: Subject) =>
  db.selectFrom('dismissedSkills').where('subjectType', '=', type).where('subjectId', '=', id);

/** The rows of `skills` that may be suggested for a subject. */
export const suggestibleSkills = (ctx: Context, subject: Subject | undefined) => {
  const current = ctx.db.selectFrom('skills').where('skills.retiredAt', 'is', null);
  return subject
    ? current.where('skills.id', 'not in', dismissalsOf(ctx, subject).select('skillId'))
    : current;
};

export async function dismiss(ctx: Context, subject: Subject, skillIds: number[]): Promise<void> {
  await sql`
    insert into dismissed_skills (subject_type, subject_id, skill_id, dismissed_at)
    select ${subject.type}, ${subject.id}, id, ${ctx.clock.now()} from skills where ${isAnyOf('id', skillIds)}
    on conflict do nothing
  `.execute(ctx.db);
}
