import { createHash } from 'node:crypto';
import type { Selectable } from 'kysely';
import { transaction, type Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { isAnyOf, lock } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';

const batchSize = 1000;

export const hashOf = (
  previous: string,
  { id, at, action, actorId, personId, details }: Selectable<Tables['auditEntries']>,
) =>
  createHash('sha256')
    .update(JSON.stringify([previous, id, at, action, actorId, personId, details]))
    .digest('hex');

/** Links new entries into a hash chain. It runs apart from the writers, so that they never queue behind it. */
export const chainAuditLog: Job = {
  name: 'audit.chain',
  schedule: '* * * * *',
  async run(ctx) {
    let chained = batchSize;
    while (chained === batchSize) chained = await transaction(ctx, chainBatch);
  },
};

async function chainBatch({ db }: Context): Promise<number> {
  await lock(db, 'audit chain');
  const entries = await db
    .selectFrom('auditUnchained')
    .innerJoin('auditEntries as entry', 'entry.id', 'entryId')
    .selectAll('entry')
    .orderBy('entryId')
    .limit(batchSize)
    .execute();
  if (entries.length === 0) return 0;

  const last = await db
    .selectFrom('auditChain')
    .selectAll()
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  let { position, hash } = last ?? { position: 0, hash: '' };
  const links = entries.map((entry) => {
    hash = hashOf(hash, entry);
    position += 1;
    return { position, entryId: entry.id, hash };
  });

  await db.insertInto('auditChain').values(links).execute();
  await db
    .deleteFrom('auditUnchained')
    .where(
      isAnyOf(
        'entryId',
        entries.map(({ id }) => id),
      ),
    )
    .execute();
  return entries.length;
}
