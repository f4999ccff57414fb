import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/mentorships.ts';
import type { UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { mentorshipLimits } from '#rules/mentorship.ts';
import { tellOfAddition } from './notices.ts';
import { act, refuseIfFull } from './policy.ts';

type Reference = CheckedInput<typeof contract.removeMentorshipNote>;

async function findUnchanged({ db }: UserContext, { id, noteId, version }: Reference) {
  const note = found(
    await db
      .selectFrom('mentorshipNotes')
      .select(['author', 'version'])
      .where((eb) => eb.and({ id: noteId, mentorshipId: id }))
      .executeTakeFirst(),
  );
  if (note.version !== version) throw new Problem('noteChanged');
  return note;
}

export const addNote = (
  outer: UserContext,
  { id: mentorshipId, text }: CheckedInput<typeof contract.addMentorshipNote>,
) =>
  act(outer, mentorshipId, 'edit', async (ctx, mentorship) => {
    await refuseIfFull(ctx, 'mentorshipNotes', mentorshipId, mentorshipLimits.notes);
    await tellOfAddition(ctx, mentorship, 'note');
    return ctx.db
      .insertInto('mentorshipNotes')
      .values({ mentorshipId, text, author: mentorship.side, createdAt: ctx.clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
  });

export const updateNote = (
  outer: UserContext,
  { text, ...note }: CheckedInput<typeof contract.updateMentorshipNote>,
) =>
  act(outer, note.id, 'edit', async (ctx, { side }) => {
    await findUnchanged(ctx, note);
    await ctx.db
      .updateTable('mentorshipNotes')
      .set({ text, editor: side, editedAt: ctx.clock.now(), version: note.version + 1 })
      .where('id', '=', note.noteId)
      .execute();
  });

export const removeNote = (outer: UserContext, note: Reference) =>
  act(outer, note.id, 'edit', async (ctx, { side }) => {
    if ((await findUnchanged(ctx, note)).author !== side) throw new Problem('forbidden');
    await ctx.db.deleteFrom('mentorshipNotes').where('id', '=', note.noteId).execute();
  });
