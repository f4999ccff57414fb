import { sql } from 'kysely';
import type { MediaFile } from '#contract/media.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { findFiles } from './read-files.ts';

export interface Owner {
  kind: string;
  id: number;
}

const inLibrary = sql<boolean>`exists (select from library_files where file_id = files.id)`;

export const isInLibrary = async (ctx: Context, fileId: number) =>
  (await ctx.db
    .selectFrom('libraryFiles')
    .select('fileId')
    .where('fileId', '=', fileId)
    .executeTakeFirst()) !== undefined;

/** Whatever changes a file's links or removes it holds its row first, so that a file in use never expires. */
const holdFiles = (ctx: Context, ids: readonly number[]) =>
  ctx.db
    .selectFrom('files')
    .select('id')
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .forUpdate()
    .execute();

/** Adds to the owner's files. A new one must be the actor's own upload, or in the library. */
export async function attachFiles(
  outer: Context,
  owner: Owner,
  fileIds: readonly number[],
): Promise<MediaFile[]> {
  const ids = [...new Set(fileIds)];
  if (ids.length === 0) return [];

  return transaction(outer, async (ctx) => {
    // Those that it has already cannot expire. Holding them would make all who share a file wait for each other.
    const had = await idsFrom(
      ctx.db,
      sql`select file_id from file_links where owner_kind = ${owner.kind} and owner_id = ${owner.id}`,
    );
    const added = ids.filter((id) => !had.includes(id));
    if (added.length > 0) await link(ctx, owner, added);
    return findFiles(ctx, ids);
  });
}

async function link(ctx: Context, owner: Owner, ids: number[]): Promise<void> {
  await holdFiles(ctx, ids);
  const usable = await ctx.db
    .updateTable('files')
    .set({ expiresAt: null })
    .where(isAnyOf('id', ids))
    .where('kind', 'is not', null)
    .where(sql<boolean>`(uploaded_by is not distinct from ${ctx.actor.id} or ${inLibrary})`)
    .returning('id')
    .execute();
  if (usable.length < ids.length) throw new Problem('fileNotAvailable');
  await ctx.db
    .insertInto('fileLinks')
    .values(ids.map((fileId) => ({ ownerKind: owner.kind, ownerId: owner.id, fileId })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Gives an owner's files to another of its kind too. Call it in a transaction. */
export async function shareFiles(ctx: Context, { kind, id }: Owner, withId: number): Promise<void> {
  const linked = sql`from file_links where owner_kind = ${kind} and owner_id = ${id}`;
  await holdFiles(ctx, await idsFrom(ctx.db, sql`select file_id ${linked}`));
  await sql`insert into file_links (owner_kind, owner_id, file_id) select owner_kind, ${withId}, file_id ${linked}`.execute(
    ctx.db,
  );
}

/** Makes these the owner's only files. Call it in a transaction. */
export async function replaceFiles(ctx: Context, owner: Owner, fileIds: readonly number[]) {
  await attachFiles(ctx, owner, fileIds);
  await detachFiles(ctx, owner, fileIds);
}

export function detachFiles(
  outer: Context,
  owner: Owner,
  keep: readonly number[] = [],
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const removed = await ctx.db
      .deleteFrom('fileLinks')
      .where('ownerKind', '=', owner.kind)
      .where('ownerId', '=', owner.id)
      .where((where) => where.not(isAnyOf('fileId', keep)))
      .returning('fileId')
      .execute();
    await expireUnused(
      ctx,
      removed.map(({ fileId }) => fileId),
    );
  });
}

/** Call it in the transaction that took a use of these files away. */
export async function expireUnused(ctx: Context, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  await holdFiles(ctx, ids);
  await ctx.db
    .updateTable('files')
    .set({ expiresAt: fromNow(ctx.clock, limits.unusedFileHours, 'hours') })
    .where(isAnyOf('id', ids))
    .where(
      sql<boolean>`not ${inLibrary} and not exists (select from file_links where file_id = files.id)`,
    )
    .execute();
}

export async function findOwners(ctx: Context, kind: string, fileId: number): Promise<number[]> {
  const links = await ctx.db
    .selectFrom('fileLinks')
    .select('ownerId')
    .where('fileId', '=', fileId)
    .where('ownerKind', '=', kind)
    .execute();
  return links.map(({ ownerId }) => ownerId);
}
