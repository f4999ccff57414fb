import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/rosters.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { isOpenTo } from '#modules/content/api.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { colleague, searchColleagues } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { freeSeatsOf } from './find-class.ts';
import { findStaffedClass } from './policy.ts';
import { placeInLine } from './seats.ts';
import { findTaughtVersion } from './take-attendance.ts';

const selectRoster = ({ db }: Context, classId: number) =>
  db
    .selectFrom('classSeats as seat')
    .innerJoin('people as person', 'person.id', 'seat.personId')
    .select(['seat.id', 'state', 'obstacle', 'attendance', 'score', 'joinedAt'])
    .select(placeInLine.as('place'))
    .where('classId', '=', classId)
    .orderBy(sql`case state when 'booked' then 0 when 'waiting' then seat.id end`)
    .orderBy(byName('person.name'))
    .orderBy('seat.id');

export async function listRoster(
  ctx: UserContext,
  { classId, q, ...paging }: CheckedInput<typeof contract.listRoster>,
) {
  const held = await findStaffedClass(ctx, classId);
  const { isOutdated } = await findTaughtVersion(ctx, held);
  const { items, total } = await pageFrom(
    selectRoster(ctx, classId)
      .select([
        colleague.as('person'),
        sql<contract.RosterEntry['outcome']>`case
          when exists (select from standing_completions where enrolment_id = seat.enrolment_id) then 'completed'
          when exists (
            select from enrolments where id = seat.enrolment_id and is_current and held_result is not null
          ) then 'held'
          when attendance = 'attended' and ${isOutdated} then 'outdated'
        end`.as('outcome'),
      ])
      .where(matchesSearch('person.search', q)),
    paging,
  );
  const counts = await ctx.db
    .selectFrom('classSeats')
    .select([
      sql<number>`count(*) filter (where attendance = 'attended')`.as('attended'),
      sql<number>`count(*) filter (where attendance = 'no_show')`.as('noShow'),
      sql<number>`count(*) filter (where attendance is null and person_id <> ${ctx.actor.id})`.as(
        'markable',
      ),
    ])
    .where('classId', '=', classId)
    .where('state', '=', 'booked')
    .executeTakeFirstOrThrow();

  const isOn = held.phase !== 'cancelled' && !held.card.isDeleted;
  const hasBegun = isOn && held.phase !== 'upcoming';
  const mayAdd = isOn && held.card.isLive;
  const mayMark = hasBegun && isInOwnName(ctx);
  const allowed = <Action extends string>(...pairs: [Action, boolean][]) =>
    pairs.flatMap(([action, isAllowed]) => (isAllowed ? [action] : []));
  return {
    items: items.map((row) => ({
      ...row,
      actions: allowed(
        ['mark', mayMark && row.state === 'booked' && row.person.id !== ctx.actor.id],
        ['seat', mayAdd && hasBegun && row.state === 'waiting' && freeSeatsOf(held) > 0],
        ['remove', isOn && row.attendance === null],
      ),
    })),
    total,
    counts,
    actions: allowed(['add', mayAdd], ['mark', mayMark]),
  };
}

const header =
  'name,job_title,state,place_in_line,since,joined_at,attendance,score,marked_by,marked_at'.split(
    ',',
  );

export async function exportRoster(ctx: UserContext, { classId }: { classId: number }) {
  const { card } = await findStaffedClass(ctx, classId);
  const seats = await selectRoster(ctx, classId)
    .leftJoin('people as marker', 'marker.id', 'seat.markedBy')
    .select(['person.name', 'person.jobTitle', 'since', 'markedAt', 'marker.name as marker'])
    .execute();
  await recordAudit(ctx, 'class.exported', {
    details: { cardId: card.id, classId },
    personal: { title: card.title },
  });
  const rows = seats.map((seat) => [
    seat.name,
    seat.jobTitle,
    seat.state,
    seat.place,
    seat.since.toISOString(),
    seat.joinedAt?.toISOString() ?? null,
    seat.attendance,
    seat.score,
    seat.marker,
    seat.markedAt?.toISOString() ?? null,
  ]);
  return { fileName: `${card.slug}-class-${classId}.csv`, content: writeCsv(header, [rows]) };
}

export async function listClassCandidates(
  ctx: UserContext,
  { classId, ...search }: CheckedInput<typeof contract.listClassCandidates>,
) {
  const { cardId } = await findStaffedClass(ctx, classId);
  return searchColleagues(
    ctx,
    sql<boolean>`(person.status = 'active'
      and exists (select from cards card where card.id = ${cardId} and ${isOpenTo(sql`person.id`)})
      and person.id not in (
        select person_id from class_seats where class_id = ${classId} and state <> 'passed_over'
        union all select person_id from class_instructors where class_id = ${classId}
      ))`,
    search,
  );
}
