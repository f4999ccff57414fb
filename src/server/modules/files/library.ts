import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/media-library.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { can, transaction, type Context } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { matchesSearch, searchVector } from '#platform/text-search.ts';
import { expireUnused, isInLibrary } from './links.ts';
import { asPicture } from './pictures.ts';
import { describeFile, selectMedia } from './read-files.ts';
import { checkSource } from './settings.ts';

export async function listLibraryFiles(
  ctx: Context,
  { q, kinds, sort, ...paging }: CheckedInput<typeof contract.listLibraryFiles>,
) {
  if (!can(ctx, 'MANAGE_MEDIA')) await checkSource(ctx, 'library');
  const query = selectMedia(ctx)
    .innerJoin('libraryFiles', 'libraryFiles.fileId', 'files.id')
    .select(['title', 'alt', 'addedAt'])
    .select(sql<number>`(select count(*) from file_links where file_id = files.id)`.as('uses'))
    .where(matchesSearch('search', q))
    .$if(kinds !== undefined, (some) => some.where('kind', 'in', kinds ?? []))
    .orderBy(sort === 'title' ? byName('title') : 'addedAt', sort === 'title' ? 'asc' : 'desc')
    .orderBy('id', 'desc');
  const { items: rows, total } = await pageFrom(query, paging);

  const items = [];
  for (const row of rows)
    items.push({
      ...row,
      file: await describeFile(ctx, row),
      picture: row.kind === 'image' ? asPicture(row, 'library', row.alt) : null,
    });
  return { items, total };
}

export function saveLibraryFile(
  outer: Context,
  { id, title, alt }: CheckedInput<typeof contract.saveLibraryFile>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const file = found(
      await selectMedia(ctx).where('id', '=', id).forUpdate().executeTakeFirst(),
      'fileNotAvailable',
    );
    const isNew = !(await isInLibrary(ctx, id));
    // Everyone can read the library, so not even a curator may put someone else's upload there.
    if (isNew && file.uploadedBy !== ctx.actor.id) throw new Problem('fileNotAvailable');
    if (file.scan === 'detected') throw new Problem('MalwareDetected');

    const described = { title, alt, search: searchVector(title, alt, file.name) };
    await ctx.db
      .insertInto('libraryFiles')
      .values({ fileId: id, addedAt: ctx.clock.now(), ...described })
      .onConflict((conflict) => conflict.column('fileId').doUpdateSet(described))
      .execute();
    await ctx.db.updateTable('files').set({ expiresAt: null }).where('id', '=', id).execute();
    if (isNew)
      await recordAudit(ctx, 'file.added_to_library', {
        details: { fileId: id },
        personal: { title },
      });
  });
}

export function removeLibraryFile(outer: Context, id: number): Promise<void> {
  return transaction(outer, async (ctx) => {
    // In the order in which saving takes its locks.
    await selectMedia(ctx).where('id', '=', id).forUpdate().execute();
    const { title } = found(
      await ctx.db
        .deleteFrom('libraryFiles')
        .where('fileId', '=', id)
        .returning('title')
        .executeTakeFirst(),
    );
    await expireUnused(ctx, [id]);
    await recordAudit(ctx, 'file.removed_from_library', {
      details: { fileId: id },
      personal: { title },
    });
  });
}
