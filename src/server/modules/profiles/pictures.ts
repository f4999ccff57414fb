import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { Picture } from '#contract/media.ts';
import type * as contract from '#contract/profiles.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { checkPicture, pictureOfFile, replaceFiles, type FileOwner } from '#modules/files/api.ts';
import { findAdministered } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { isAnyOf, jsonb, lock } from '#platform/db/sql.ts';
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

type Pictures = Record<'picture' | 'cover', Picture | null>;

/** Makes other changes to them wait until this transaction ends. */
async function lockPictures({ db }: Context, personId: number): Promise<Pictures> {
  await lock(db, `profile pictures ${personId}`);
  const stored = db
    .selectFrom('profiles')
    .select(['picture', 'cover'])
    .where('personId', '=', personId);
  return (await stored.executeTakeFirst()) ?? { picture: null, cover: null };
}

async function savePictures(ctx: Context, personId: number, { picture, cover }: Pictures) {
  const fileIds = [picture, cover].flatMap((each) => each?.fileId ?? []);
  await replaceFiles(ctx, { kind: profileFiles.kind, id: personId }, fileIds);
  await saveProfile(ctx, personId, {
    picture: picture && jsonb(picture),
    cover: cover && jsonb(cover),
  });
}

export function setProfilePictures(
  outer: UserContext,
  { pictureFileId, cover: chosen }: CheckedInput<typeof contract.setProfilePictures>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    let { picture, cover } = await lockPictures(ctx, ctx.actor.id);
    if (pictureFileId !== undefined)
      picture = pictureFileId === null ? null : await pictureOfFile(ctx, pictureFileId);
    if (chosen !== undefined) cover = chosen && (await checkPicture(ctx, chosen));
    await savePictures(ctx, ctx.actor.id, { picture, cover });
  });
}

export function removePersonPicture(
  outer: Context,
  { id, kind }: CheckedInput<typeof contract.removePersonPicture>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await findAdministered(ctx, id);
    const before = await lockPictures(ctx, id);
    if (!before[kind]) return;
    await savePictures(ctx, id, { ...before, [kind]: null });
    await recordAudit(ctx, 'person.picture_removed', { personId: id, details: { kind } });
  });
}
