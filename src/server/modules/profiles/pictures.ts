import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/profiles.ts';
import {
  attachFiles,
  checkPicture,
  detachFiles,
  pictureOfFile,
  type FileOwner,
} from '#modules/files/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { isAnyOf, jsonb, lock } from '#platform/db/sql.ts';
import { findOwnPictures } from './read-profiles.ts';
import { saveProfile } from './update-profile.ts';

export const profileFiles: FileOwner = {
  kind: 'profile',
  async mayRead({ db, actor }, personIds) {
    if (actor.id === null) return false;
    const present = db
      .selectFrom('people')
      .select(sql`1`.as('one'))
      .where(isAnyOf('id', personIds))
      .where('status', '<>', 'left');
    return (await present.executeTakeFirst()) !== undefined;
  },
};

export function setProfilePictures(
  outer: UserContext,
  { pictureFileId, cover: chosen }: CheckedInput<typeof contract.setProfilePictures>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const owner = { kind: profileFiles.kind, id: ctx.actor.id };
    await lock(ctx.db, `profile pictures ${owner.id}`);
    let { picture, cover } = await findOwnPictures(ctx);
    if (pictureFileId !== undefined)
      picture = pictureFileId === null ? null : await pictureOfFile(ctx, pictureFileId);
    if (chosen !== undefined) cover = chosen && (await checkPicture(ctx, chosen));

    const fileIds = [picture, cover].flatMap((each) => each?.fileId ?? []);
    await attachFiles(ctx, owner, fileIds);
    await detachFiles(ctx, owner, fileIds);
    await saveProfile(ctx, owner.id, {
      picture: picture && jsonb(picture),
      cover: cover && jsonb(cover),
    });
  });
}
