import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/wallet.ts';
import { checkGroupsExist } from '#modules/appearance/api.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { membersOf } from '#modules/groups/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { lockWallets, moveCoins } from './ledger.ts';
import { coinsChanged } from './notices.ts';

type Grant = CheckedInput<typeof contract.grantCoins>;

async function findHolders(ctx: Context, { personIds, groupIds }: Grant): Promise<number[]> {
  await checkGroupsExist(ctx, 'groupIds', groupIds);
  const ids = await idsFrom(
    ctx.db,
    sql`select id from people where status <> 'left' and (${isAnyOf('id', personIds)} or id in ${membersOf(groupIds)})`,
  );
  const present = new Set(ids);
  if (personIds.some((id) => !present.has(id))) throw invalidField('personIds', 'unknownItem');
  if (ids.length === 0) throw invalidField('personIds', 'nobodyChosen');
  return ids;
}

/** Someone who is named and is also in the groups counts once. */
export function grantCoins(outer: Context, grant: Grant) {
  return transaction(outer, async (ctx) => {
    const { coins, isWithdrawal, reason } = grant;
    const personIds = await findHolders(ctx, grant);
    const { id: grantId } = await ctx.db
      .insertInto('coinGrants')
      .values({ reason })
      .returning('id')
      .executeTakeFirstOrThrow();

    await lockWallets(ctx, personIds);
    const kind = isWithdrawal ? 'withdrawn' : 'granted';
    const amount = isWithdrawal ? -coins : coins;
    const { length: people } = await moveCoins(ctx, personIds, { kind, amount, grantId });
    if (people < personIds.length) throw new Problem('walletsTooLow');

    await recordAudit(ctx, `coins.${kind}`, {
      personId: people === 1 ? personIds[0] : undefined,
      details: { grantId, coins, wallets: people },
      personal: { title: reason },
    });
    await notify(ctx, coinsChanged, {
      key: grantId,
      to: personIds,
      params: { coins, quote: reason, variant: kind },
      path: paths.wallet,
    });
    return { people };
  });
}
