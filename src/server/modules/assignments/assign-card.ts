import { sql, type RawBuilder } from 'kysely';
import type { Audience } from '#contract/assignments.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { getCard } from '#modules/content/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { actorName } from '#modules/people/api.ts';
import { endOfDay, today } from '#platform/clock.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { checkAudience, previewAssignment } from './audience.ts';
import { assignmentReceived, dueEntry, mostFollowedByNotice } from './notices.ts';
import { lockObligations } from './obligations.ts';

interface Assignment extends Audience {
  dueDate: string | null;
  message: string;
}

/**
 * Gives each person reached an obligation. One who already has it open gains a reason and keeps the
 * earlier due date, and one who has completed the card is credited.
 */
export function assignCard(outer: UserContext, input: Assignment) {
  const { cardId, dueDate, message } = input;
  return transaction(outer, async (ctx) => {
    const now = ctx.clock.now();
    const orgZone = await readSetting(ctx, orgTimeZone);
    const own = await ctx.db
      .selectFrom('people')
      .select('timeZone')
      .where('id', '=', ctx.actor.id)
      .executeTakeFirst();
    if (dueDate && dueDate < today(ctx.clock, own?.timeZone ?? orgZone))
      throw invalidField('dueDate', 'dateInPast');

    await lockObligations(ctx, cardId, 'exclusive');
    const reach = await previewAssignment(ctx, input);
    const reached = reach.assigned + reach.alreadyAssigned + reach.alreadyCompleted;
    if (reached === 0) throw new Problem('nobodyToAssign');

    const { id } = await ctx.db
      .insertInto('assignments')
      .values({
        cardId,
        assignedBy: ctx.actor.id,
        dueDate,
        message,
        tellsAssigner: reached <= mostFollowedByNotice,
        createdAt: now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    const isReached = await checkAudience(ctx, input);
    const card = await getCard(ctx, cardId);
    await tellAssignees(ctx, { ...input, id }, card, isReached);

    const zone = sql<string>`coalesce(person.time_zone, ${orgZone})`;
    await sql`
      with reached as (
        select person.id as person_id, input.*, completion.id as completion_id, earlier.id as earlier_id
        from people person
        left join ${await deadlinesByZone(ctx, isReached, zone, dueDate)} on input.due_zone = ${zone}
        left join (
          select person_id, max(id) as id from completions where card_id = ${cardId} group by person_id
        ) as completion on completion.person_id = person.id
        left join obligations earlier on earlier.person_id = person.id and earlier.completion_id = completion.id
        where ${isReached}
      ),
      written as (
        insert into obligations as existing (person_id, card_id, status, due_date, due_zone, due_at, completion_id, created_at, closed_at)
        select person_id, ${cardId}, case when completion_id is null then 'open' else 'completed' end,
          due_date, due_zone, due_at, completion_id, ${now}, case when completion_id is not null then ${now}::timestamptz end
        from reached where earlier_id is null
        on conflict (card_id, person_id) where status = 'open' do update set (due_date, due_zone, due_at) = (
          select * from (
            values (existing.due_date, existing.due_zone, existing.due_at), (excluded.due_date, excluded.due_zone, excluded.due_at)
          ) as deadlines order by 3 nulls last limit 1
        )
        returning id
      )
      insert into obligation_reasons (obligation_id, assignment_id)
      select id, ${id}::bigint from written
      union all
      select earlier_id, ${id} from reached where earlier_id is not null
    `.execute(ctx.db);

    await recordAudit(ctx, 'assignment.created', {
      details: { assignmentId: id, cardId, dueDate, ...reach },
      personal: { title: card.title },
    });
    return { id, ...reach };
  });
}

/** Tells those for whom it is new or now due sooner, so it comes before their obligations are written. */
async function tellAssignees(
  ctx: UserContext,
  { id, cardId, dueDate, message }: Assignment & { id: number },
  card: { title: string; slug: string },
  isReached: RawBuilder<boolean>,
): Promise<void> {
  const { title } = card;
  await notify(ctx, assignmentReceived, {
    key: id,
    to: sql`(
      select id from people person where ${isReached}
        and not exists (select from completions where card_id = ${cardId} and person_id = person.id)
        and not exists (
          select from obligations where card_id = ${cardId} and person_id = person.id and status = 'open'
            and coalesce(due_date, 'infinity') <= coalesce(${dueDate}::date, 'infinity')
        )
    )`,
    params: {
      cardId,
      title,
      name: await actorName(ctx),
      quote: message,
      variant: dueDate ? 'due' : '',
      dueDate: dueDate ?? '',
    },
    path: paths.card(card),
    calendar: dueDate ? dueEntry({ id: cardId, title }, dueDate, id) : undefined,
  });
}

/** Worked out here and not in SQL, because the database may not know a zone by the name that browsers use. */
async function deadlinesByZone(
  ctx: UserContext,
  isReached: RawBuilder<boolean>,
  zone: RawBuilder<string>,
  dueDate: string | null,
) {
  const zones = await ctx.db
    .selectFrom('people as person')
    .select(zone.as('dueZone'))
    .distinct()
    .where(isReached)
    .execute();
  const deadlines = dueDate
    ? zones.map(({ dueZone }) => ({ dueDate, dueZone, dueAt: endOfDay(dueDate, dueZone) }))
    : [];
  return inputRows(deadlines, { dueDate: 'date', dueZone: 'text', dueAt: 'timestamptz' });
}
