import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { isProxy } from '#rules/standing.ts';
import { findOwners, isInLibrary } from './links.ts';
import { findMedia } from './read-files.ts';
import type { StoredMedia } from './tables.ts';

/** A kind of thing that has files, such as a card. */
export interface FileOwner {
  kind: string;
  /** Whether the actor, who may be a visitor, can read the files of at least one of these. */
  mayRead(ctx: Context, ownerIds: number[], fileId: number): Promise<boolean>;
}

declare module '#platform/module.ts' {
  interface Module {
    fileOwners?: FileOwner[];
  }
}

async function mayRead(ctx: Context, file: StoredMedia): Promise<boolean> {
  const { id, standing } = ctx.actor;
  if (id !== null) {
    // A proxy sees a person's learning, which is not all that they have ever uploaded.
    if (file.uploadedBy === id && !isProxy(standing)) return true;
    if (await isInLibrary(ctx, file.id)) return true;
  }
  for (const owner of ctx.services.modules.flatMap(({ fileOwners = [] }) => fileOwners)) {
    const ownerIds = await findOwners(ctx, owner.kind, file.id);
    if (ownerIds.length > 0 && (await owner.mayRead(ctx, ownerIds, file.id))) return true;
  }
  return false;
}

/** A file that is closed to the actor cannot be told from one that does not exist. */
export async function findReadable(ctx: Context, id: number): Promise<StoredMedia> {
  const file = await findMedia(ctx, id);
  if (!(await mayRead(ctx, file))) throw new Problem('fileNotAvailable');
  return file;
}
