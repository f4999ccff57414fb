import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/records.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { issueForImported } from '#modules/certificates/api.ts';
import { ensureRecordOnlyCards, findCard } from '#modules/content/api.ts';
import { recordPastCompletions } from '#modules/learning/api.ts';
import { dayAt, endOfDay } from '#platform/clock.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { creditOf } from '#rules/credits.ts';
import { lockPastRecords } from './locks.ts';
import { checkedMoment } from './moments.ts';
import { tellOfChange } from './notices.ts';
import { mayChangeRecordOf, openRecordOf } from './policy.ts';
import { getCompletion } from './read-completion.ts';
import { checkRecordable } from './recordable-cards.ts';

type Request = CheckedInput<typeof contract.recordByHand>;

async function findCardId(ctx: UserContext, { cardId, title }: Request): Promise<number> {
  if (cardId) return checkRecordable(ctx, 'cardId', cardId).then(() => cardId);
  if (!title) throw invalidField('cardId', 'required');
  return found((await ensureRecordOnlyCards(ctx, [title], ctx.actor.id)).get(nameKey(title)));
}

export function recordByHand(outer: UserContext, request: Request) {
  const { personId, completedOn, score, expiresOn, reason } = request;
  return transaction(outer, async (ctx) => {
    if (!mayChangeRecordOf(ctx, personId)) throw new Problem('ownRecord');
    const { timeZone } = await openRecordOf(ctx, personId);
    const completedAt = checkedMoment(ctx.clock, completedOn, timeZone);
    if (expiresOn && expiresOn < completedOn) throw invalidField('expiresOn', 'datesReversed');

    const cardId = await findCardId(ctx, request);
    await lockPastRecords(ctx, [cardId]);
    const earlier = await ctx.db
      .selectFrom('standingCompletions')
      .select('completedAt')
      .where((eb) => eb.and({ personId, cardId }))
      .execute();
    if (earlier.some((other) => dayAt(other.completedAt, timeZone) === completedOn))
      throw new Problem('completionAlreadyRecorded');

    const creditMinutes = request.creditMinutes ?? creditOf(await findCard(ctx, cardId), personId);
    const expiresAt = expiresOn ? endOfDay(expiresOn, timeZone) : null;
    const [id = 0] = await recordPastCompletions(ctx, 'by_hand', [
      { personId, cardId, completedAt, score, creditMinutes, expiresAt },
    ]);
    await ctx.db
      .insertInto('completionOrigins')
      .values({ completionId: id, recordedBy: ctx.actor.id, reason })
      .execute();
    await issueForImported(
      ctx,
      sql`(select ${id}::bigint as completion_id, ${expiresOn}::date as expires_on)`,
    );

    const record = await getCompletion(ctx, { id });
    await recordAudit(ctx, 'record.added', {
      personId,
      details: { completionId: id, cardId },
      personal: { title: record.title, reason },
    });
    await tellOfChange(ctx, 'added', record, reason);
    return record;
  });
}
