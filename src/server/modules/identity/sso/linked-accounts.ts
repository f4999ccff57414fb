import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/sso.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { colleague, holdsAll, loadPermissions } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { findProvider } from './read-providers.ts';

const columns = ['account.id', 'label', 'linkedAt', 'usedAt'] as const;

export async function listLinkedAccounts(
  ctx: Context,
  input: CheckedInput<typeof contract.listLinkedAccounts>,
) {
  found(await findProvider(ctx, input.id));
  return pageFrom(
    ctx.db
      .selectFrom('ssoAccounts as account')
      .innerJoin('people as person', 'person.id', 'personId')
      .select(columns)
      .select(colleague.as('person'))
      .where('providerId', '=', input.id)
      .where(matchesSearch('person.search', input.q))
      .orderBy(byName('person.name'))
      .orderBy('account.id'),
    input,
  );
}

export async function listMyLinkedAccounts(ctx: UserContext) {
  const items = await ctx.db
    .selectFrom('ssoAccounts as account')
    .innerJoin('ssoProviders', 'ssoProviders.id', 'providerId')
    .select(columns)
    .select('name as provider')
    .where('personId', '=', ctx.actor.id)
    .orderBy('account.id')
    .execute();
  return { items };
}

export function unlinkAccount(
  outer: Context,
  { id, accountId }: CheckedInput<typeof contract.unlinkAccount>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const provider = found(await findProvider(ctx, id));
    const { personId } = found(
      await ctx.db
        .deleteFrom('ssoAccounts')
        .where('id', '=', accountId)
        .where('providerId', '=', id)
        .returning('personId')
        .executeTakeFirst(),
    );
    if (!holdsAll(ctx.actor, await loadPermissions(ctx, personId)))
      throw new Problem('roleBeyondYourOwn');

    await ctx.db
      .deleteFrom('sessions')
      .where('personId', '=', personId)
      .where(
        'id',
        'in',
        ctx.db.selectFrom('ssoSessions').select('sessionId').where('providerId', '=', id),
      )
      .execute();
    await recordAudit(ctx, 'provider.account_unlinked', {
      personId,
      details: { provider: provider.name },
    });
  });
}
