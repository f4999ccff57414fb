import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import type { Context } from '#platform/context.ts';
import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

/** `removeExpiredFiles` then removes the bytes, which cannot be done in a transaction. */
const withdraw = ({ db, clock }: Context, rows: RawBuilder<boolean>) =>
  db
    .updateTable('files')
    .set({ name: '', kind: null, isComplete: false, expiresAt: clock.now() })
    .where(rows)
    .execute();

export const personalData: PersonalData = {
  rules: [
    ...about(
      'files',
      // What nothing uses, which by now includes their pictures, proofs and work.
      {
        table: 'files',
        by: 'uploadedBy',
        where: ({ id }) => sql`uploaded_by = ${id} and kind is not null and expires_at is not null`,
        shows: ['id', 'name', 'size', 'createdAt'],
        erase: withdraw,
      },
    ),
    ...about(
      'imports',
      // Any of them can name the person, in a form that cannot be searched. They would expire within a week.
      {
        table: 'files',
        where: () => sql`kind is null and is_complete`,
        shows: [],
        erase: withdraw,
      },
    ),
  ],
  mentions: [
    ...namedIn('files', { table: 'files', texts: ['name'] }),
    ...namedIn('content', { table: 'libraryFiles', texts: ['title', 'alt'], erase: 'keep' }),
  ],
};
