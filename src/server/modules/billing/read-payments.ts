import { sql } from 'kysely';
import type * as contract from '#contract/billing.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { contains, pageFrom, type Paging } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';

export const personValue = sql<{
  id: number;
  name: string;
}>`json_build_object('id', person.id, 'name', person.name)`;

const selectPayments = ({ db }: Context) =>
  db
    .selectFrom('payments')
    .innerJoin('people as person', 'person.id', 'personId')
    .selectAll('payments')
    .select(personValue.as('person'))
    .orderBy('payments.id', 'desc');

export const getPayment = async (ctx: Context, id: number) =>
  found(await selectPayments(ctx).where('payments.id', '=', id).executeTakeFirst());

export async function getCheckout(ctx: UserContext, { reference }: { reference: string }) {
  const own = selectPayments(ctx).where('personId', '=', ctx.actor.id);
  return found(await own.where('reference', '=', reference).executeTakeFirst());
}

/** A checkout that was opened and left is no payment. */
const wasAttempted = sql<boolean>`payments.status not in ('pending', 'expired')`;

export const listOwnPayments = (ctx: UserContext, paging: Paging) =>
  pageFrom(selectPayments(ctx).where('personId', '=', ctx.actor.id).where(wasAttempted), paging);

export function listPayments(
  ctx: Context,
  { q, status, ...paging }: CheckedInput<typeof contract.listPayments>,
) {
  let query = selectPayments(ctx);
  query = status ? query.where('payments.status', '=', status) : query.where(wasAttempted);
  const searched = ['person.name', 'payments.title', 'payments.invoiceNumber'];
  if (q) query = query.where((eb) => eb.or(searched.map((column) => contains(column, q))));
  return pageFrom(query, paging);
}
