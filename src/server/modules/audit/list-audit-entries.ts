import type { listAuditEntries as endpoint } from '#contract/audit.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { Context } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';

/** People's names by id. The people module is in a higher row, so `app/` supplies this. */
export type FindNames = (ctx: Context, ids: number[]) => Promise<Map<number, string>>;

export async function listAuditEntries(
  ctx: Context,
  input: CheckedInput<typeof endpoint>,
  findNames: FindNames,
) {
  let query = ctx.db
    .selectFrom('auditEntries as entry')
    .leftJoin('auditPersonalValues as personal', 'personal.entryId', 'entry.id')
    .selectAll('entry')
    .select('personal.details as personal')
    .orderBy('entry.id', 'desc');
  if (input.action) query = query.where('action', '=', input.action);

  const { items, total } = await pageFrom(query, input);
  const impersonatorOf = ({ details }: (typeof items)[number]) =>
    typeof details.impersonatorId === 'number' ? details.impersonatorId : null;
  const names = await findNames(
    ctx,
    items
      .flatMap((entry) => [entry.actorId, entry.personId, impersonatorOf(entry)])
      .filter((id) => id !== null),
  );
  const named = (id: number | null) => (id === null ? null : { id, name: names.get(id) ?? '' });

  return {
    total,
    items: items.map((entry) => ({
      ...entry,
      actor: named(entry.actorId),
      impersonator: named(impersonatorOf(entry)),
      person: named(entry.personId),
      details: { ...entry.details, ...entry.personal },
    })),
  };
}
