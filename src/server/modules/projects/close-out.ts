import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/projects.ts';
import { moveApplication } from '#modules/applications/api.ts';
import { checkSkillLevels, recordEvidence } from '#modules/skills/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';

/** Nobody verifies themselves: towards their own application people are only the applicant, who has no such move. */
export function closeOutParticipant(
  outer: UserContext,
  { id, feedback, skills }: CheckedInput<typeof contract.closeOutParticipant>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    // Skills are held before the project, which is the order that a merge takes them in.
    await checkSkillLevels(ctx, 'skills', skills);
    const move = { id, to: 'completed', comment: feedback } as const;
    const { person, opportunity } = await moveApplication(ctx, move);
    await recordEvidence(
      ctx,
      skills.map(({ id: skillId, level }) => ({
        personId: person.id,
        skillId,
        level,
        source: 'project',
        originId: opportunity.id,
        originName: opportunity.title,
        confirmedBy: ctx.actor.id,
      })),
    );
  });
}
