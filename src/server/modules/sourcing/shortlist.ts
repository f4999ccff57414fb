import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/sourcing.ts';
import type { Context } from '#platform/context.ts';
import { openCandidate } from './screening.ts';

export async function setShortlisted(
  ctx: Context,
  input: CheckedInput<typeof contract.setShortlisted>,
): Promise<void> {
  const { personId } = await openCandidate(ctx, input);
  const entry = { vacancyId: input.vacancyId, personId };
  const change = input.isShortlisted
    ? ctx.db
        .insertInto('shortlistedPeople')
        .values(entry)
        .onConflict((conflict) => conflict.doNothing())
    : ctx.db.deleteFrom('shortlistedPeople').where((eb) => eb.and(entry));
  await change.execute();
}
