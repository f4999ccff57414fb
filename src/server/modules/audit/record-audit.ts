import type { AuditAction } from '#contract/audit.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import type { Details } from './tables.ts';

interface Entry {
  /** The person whom the action concerns. */
  personId?: number;
  /** Kept for ever: ids, counts and settings. */
  details?: Details;
  /** Anything that could identify someone, such as a network address or a file name. */
  personal?: Details;
}

/** Call it inside the transaction of the action, so that the log has all that happened and nothing else. */
export function recordAudit(
  outer: Context,
  action: AuditAction,
  { personId, details = {}, personal }: Entry = {},
): Promise<void> {
  return transaction(outer, async ({ db, clock, actor }) => {
    // Among the details, which the hash chain covers.
    const means = { impersonatorId: actor.impersonatorId, tokenId: actor.token?.id };
    const { id: entryId } = await db
      .insertInto('auditEntries')
      .values({
        at: clock.now(),
        action,
        actorId: actor.id,
        personId,
        details: jsonb({ ...details, ...means }),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await db.insertInto('auditUnchained').values({ entryId }).execute();
    if (personal)
      await db
        .insertInto('auditPersonalValues')
        .values({ entryId, details: jsonb(personal) })
        .execute();
  });
}

/** For an entry's `changes`: those of the fields that differ, each with both values. */
export const changesBetween = (before: Details, after: Details, fields: string[]) =>
  fields
    .filter((field) => before[field] !== after[field])
    .map((field) => ({ field, before: before[field], after: after[field] }));
