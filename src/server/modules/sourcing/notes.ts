import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/sourcing.ts';
import type { UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { openCandidate } from './screening.ts';

export async function listCandidateNotes(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listCandidateNotes>,
) {
  const { personId, hidesNames } = await openCandidate(ctx, input);
  const notes = await ctx.db
    .selectFrom('candidateNotes as note')
    .innerJoin('people as author', 'author.id', 'note.authorId')
    .select(['note.id', 'body', 'note.createdAt', 'wasNameHidden', 'authorId', 'author.name'])
    .where('vacancyId', '=', input.vacancyId)
    .where('personId', '=', personId)
    .orderBy('note.id')
    .execute();
  const shown = notes.filter(({ wasNameHidden }) => wasNameHidden || !hidesNames);
  return {
    withheld: notes.length - shown.length,
    items: shown.map(({ authorId, name, ...note }) => ({
      ...note,
      author: { id: authorId, name },
      isOwn: authorId === ctx.actor.id,
    })),
  };
}

export async function addCandidateNote(
  ctx: UserContext,
  input: CheckedInput<typeof contract.addCandidateNote>,
) {
  const { personId, hidesNames } = await openCandidate(ctx, input);
  return ctx.db
    .insertInto('candidateNotes')
    .values({
      vacancyId: input.vacancyId,
      personId,
      authorId: ctx.actor.id,
      body: input.body,
      wasNameHidden: hidesNames,
      createdAt: ctx.clock.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
}

export async function deleteCandidateNote(ctx: UserContext, { id }: { id: number }): Promise<void> {
  const { authorId } = found(
    await ctx.db
      .selectFrom('candidateNotes')
      .select('authorId')
      .where('id', '=', id)
      .executeTakeFirst(),
  );
  if (authorId !== ctx.actor.id) throw new Problem('notYourNote');
  await ctx.db.deleteFrom('candidateNotes').where('id', '=', id).execute();
}
