import { sql } from 'kysely';
import type { AuditVerdict } from '#contract/audit.ts';
import type { Context } from '#platform/context.ts';
import { hashOf } from './chain-audit-log.ts';

const batchSize = 2000;

/**
 * Works out every hash again. A chain that was cut short, or made afresh, agrees with itself: only `knownHash`,
 * noted from an earlier run and kept elsewhere, shows that.
 */
export async function verifyAuditLog(
  { db }: Context,
  { knownHash }: { knownHash?: string },
): Promise<AuditVerdict> {
  let [checked, hash, hasKnown] = [0, '', !knownHash];
  const verdict = (fault: AuditVerdict['fault'], waiting = 0) => ({
    checked,
    waiting,
    hash,
    fault,
  });

  for (let size = batchSize; size === batchSize;) {
    const links = await db
      .selectFrom('auditChain as link')
      .innerJoin('auditEntries as entry', 'entry.id', 'link.entryId')
      .selectAll('entry')
      .select(['position', 'hash'])
      .where('position', '>', checked)
      .orderBy('position')
      .limit(batchSize)
      .execute();
    for (const link of links) {
      if (link.position !== checked + 1) return verdict({ kind: 'missing', entryId: link.id });
      if (hashOf(hash, link) !== link.hash) return verdict({ kind: 'changed', entryId: link.id });
      [checked, hash] = [link.position, link.hash];
      hasKnown ||= hash === knownHash;
    }
    size = links.length;
  }

  // One statement, so that an entry which is being chained just now is seen in one place or the other.
  const { waiting, strayId, lostId } = await db
    .selectNoFrom([
      sql<number>`(select count(*) from audit_unchained)`.as('waiting'),
      sql<number | null>`(
        select min(id) from audit_entries where not exists (select from audit_chain where entry_id = id)
          and not exists (select from audit_unchained where entry_id = id)
      )`.as('strayId'),
      sql<number | null>`(
        select min(entry_id) from audit_chain where not exists (select from audit_entries where id = entry_id)
      )`.as('lostId'),
    ])
    .executeTakeFirstOrThrow();
  if (strayId) return verdict({ kind: 'unlinked', entryId: strayId }, waiting);
  if (lostId) return verdict({ kind: 'missing', entryId: lostId }, waiting);
  return verdict(hasKnown ? null : { kind: 'rewritten', entryId: null }, waiting);
}
