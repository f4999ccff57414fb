import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/sourcing.ts';
import { invite } from '#modules/applications/api.ts';
import type { UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { checkSourced, openScreening } from './screening.ts';

export async function inviteCandidates(
  ctx: UserContext,
  { vacancyId, candidateIds, message }: CheckedInput<typeof contract.inviteCandidates>,
): Promise<void> {
  const { hidesNames, personIdOf } = await openScreening(ctx, vacancyId);
  const personIds = candidateIds.map(personIdOf);
  await checkSourced(ctx, personIds);
  try {
    await invite(ctx, { opportunityId: vacancyId, personIds, message });
  } catch (error) {
    const namesSomeone = error instanceof Problem && 'name' in error.params;
    throw hidesNames && namesSomeone ? new Problem('candidateNotInvitable') : error;
  }
}
