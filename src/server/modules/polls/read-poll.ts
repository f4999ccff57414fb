import { sql } from 'kysely';
import type { Poll } from '#contract/polls.ts';
import { openCard, type FoundCard } from '#modules/content/api.ts';
import { findEnrolment, findHindrance, isInOwnName, mayTake } from '#modules/learning/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { today } from '#platform/clock.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { wordingOf } from '#rules/poll.ts';
import { pollIn } from './kind.ts';

export async function findPoll(ctx: Context, card: FoundCard) {
  const poll = pollIn(card.parts);
  const timeZone = await readSetting(ctx, orgTimeZone);
  const isClosed = poll.closesOn !== null && poll.closesOn < today(ctx.clock, timeZone);
  return { ...poll, timeZone, isClosed, wordings: poll.options.map(wordingOf) };
}

async function countVotes(ctx: Context, cardId: number, wordings: string[]) {
  const { rows } = await sql<{ wordings: string[]; people: number }>`
    select wordings, count(*) as people from poll_votes join enrolments on enrolments.id = enrolment_id
    where card_id = ${cardId} and is_current and wordings && ${wordings}::text[]
    group by wordings
  `.execute(ctx.db);
  const peopleIn = (groups: typeof rows) => groups.reduce((sum, { people }) => sum + people, 0);
  return {
    voters: peopleIn(rows),
    votes: wordings.map((wording) =>
      peopleIn(rows.filter((row) => row.wordings.includes(wording))),
    ),
  };
}

export async function getPoll(ctx: UserContext, { id }: { id: number }): Promise<Poll> {
  const card = await openCard(ctx, id, 'poll');
  const hindrance = !card.mayEdit && (await findHindrance(ctx, ctx.actor.id, card, 'start'));
  if (hindrance) throw hindrance;
  const { wordings, ...poll } = await findPoll(ctx, card);
  const enrolment = await findEnrolment(ctx, ctx.actor.id, id);
  const vote = await ctx.db
    .selectFrom('pollVotes')
    .select('wordings')
    .where('enrolmentId', '=', enrolment?.id ?? 0)
    .executeTakeFirst();
  // Not even an administrator who acts as the voter is told how they voted.
  const mine = (isInOwnName(ctx) && vote?.wordings) || [];

  const showsResults = vote !== undefined || poll.isClosed || !card.isLive || card.mayEdit;
  const totals = showsResults ? await countVotes(ctx, id, wordings) : undefined;
  const actions: Poll['actions'] = poll.isClosed
    ? enrolment?.isFinished
      ? []
      : ['acknowledge']
    : ['vote'];

  return {
    ...poll,
    question: poll.question || card.title,
    options: poll.options.map((option, index) => ({
      text: option.text,
      votes: totals?.votes[index] ?? null,
      isMine: mine.includes(wordingOf(option)),
    })),
    voters: totals?.voters ?? null,
    actions: mayTake(ctx, card) ? actions : [],
  };
}
