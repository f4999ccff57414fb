import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import type { LedgerKind } from '#rules/billing.ts';

interface Movement {
  kind: LedgerKind;
  /** Below zero to take coins. */
  amount: number;
  cardId?: number | null;
  completionId?: number;
  grantId?: number;
  reversesId?: number;
}

/** Makes whoever else would change these wallets wait until this transaction ends. Take it before deciding on a movement. */
export async function lockWallets({ db }: Context, personIds: number[]): Promise<void> {
  // The update changes nothing. It locks the rows, in an order that two grants share.
  await sql`
    insert into wallets (person_id) select unnest(${personIds}::bigint[]) order by 1
    on conflict (person_id) do update set balance = wallets.balance
  `.execute(db);
}

/** Changes locked wallets and appends their entries. It passes over one that has too little, and returns whose it changed. */
export async function moveCoins(ctx: Context, personIds: number[], movement: Movement) {
  const { kind, amount, cardId, completionId, grantId, reversesId } = movement;
  const changedIds = await idsFrom(
    ctx.db,
    sql`update wallets set balance = balance + ${amount}
      where ${isAnyOf('personId', personIds)} and balance + ${amount} >= 0 returning person_id`,
  );
  await sql`
    insert into ledger_entries (person_id, balance, kind, amount, card_id, completion_id, grant_id, reverses_id, at)
    select person_id, balance, ${kind}, ${amount}, ${cardId ?? null}, ${completionId ?? null}, ${grantId ?? null},
      ${reversesId ?? null}, ${ctx.clock.now()}
    from wallets where ${isAnyOf('personId', changedIds)}
  `.execute(ctx.db);
  return changedIds;
}

export async function findBalance({ db }: Context, personId: number): Promise<number> {
  const wallet = db.selectFrom('wallets').select('balance').where('personId', '=', personId);
  return (await wallet.executeTakeFirst())?.balance ?? 0;
}

/** Of `ledger_entries as entry`. */
export const isReversed = sql<boolean>`exists (select from ledger_entries where reverses_id = entry.id)`;
