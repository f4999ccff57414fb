import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/passports.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { refreshEvidence } from './evidence.ts';
import { credentialDecided, stopAsking } from './notices.ts';
import { isReviewable } from './policy.ts';

export function decideCredential(
  outer: UserContext,
  { id, version, decision, comment }: CheckedInput<typeof contract.decideCredential>,
) {
  return transaction(outer, async (ctx) => {
    const seen = found(
      await ctx.db
        .selectFrom('credentials as credential')
        .select(['personId', 'version'])
        .where('id', '=', id)
        .where(isReviewable(ctx, ctx.actor.id))
        .forUpdate()
        .executeTakeFirst(),
    );
    const { personId } = seen;
    if (personId === ctx.actor.id) throw new Problem('ownCredential');
    if (seen.version !== version) throw new Problem('credentialChanged');

    const decided = { decidedBy: ctx.actor.id, decidedAt: ctx.clock.now(), comment };
    await ctx.db
      .updateTable('credentials')
      .set({ ...decided, state: decision, version: version + 1 })
      .where('id', '=', id)
      .execute();
    const credential = await refreshEvidence(ctx, id);
    const { title, decidedBy } = credential;

    await recordAudit(ctx, `credential.${decision}`, {
      personId,
      details: { credentialId: id },
      personal: { title },
    });
    await stopAsking(ctx, id);
    await notify(ctx, credentialDecided, {
      key: `${id} ${version}`,
      to: [personId],
      params: { variant: decision, title, name: decidedBy?.name ?? '', quote: comment },
      path: paths.passport,
    });
    return credential;
  });
}
