import { sql } from 'kysely';
import type * as contract from '#contract/dashboard.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { isShownToActor } from '#modules/assignments/api.ts';
import { isActingTarget } from '#modules/identity/api.ts';
import { leads } from '#modules/people/api.ts';
import { findCharge } from '#modules/reliefs/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { namedOrNull, pageFrom } from '#platform/db/sql.ts';

export async function getTeamMember(ctx: UserContext, { personId }: { personId: number }) {
  const person = await findCharge(ctx, personId);
  const { manager, isLed, mayProxy } = await ctx.db
    .selectFrom('people as person')
    .leftJoin('people as manager', 'manager.id', 'person.managerId')
    .select([
      namedOrNull('manager').as('manager'),
      leads(ctx.actor.id, personId).as('isLed'),
      (await isActingTarget(ctx, 'user_dashboard')).as('mayProxy'),
    ])
    .where('person.id', '=', personId)
    .executeTakeFirstOrThrow();
  const actions = [
    (isLed || can(ctx, 'MANAGE_RECORDS')) && 'readRecord',
    mayProxy && 'proxy',
  ] as const;
  return {
    ...person,
    manager,
    isOnLeave: person.status === 'on_leave',
    actions: actions.filter((action) => action !== false),
  };
}

export async function listMemberLearning(
  ctx: UserContext,
  { personId, ...paging }: CheckedInput<typeof contract.listMemberLearning>,
) {
  await findCharge(ctx, personId);
  const isHidden = sql`exists (
    select from duties duty
    where duty.person_id = enrolment.person_id and duty.card_id = card.id and duty.status = 'open' and not ${await isShownToActor(ctx)}
  )`;
  const started = ctx.db
    .selectFrom('enrolments as enrolment')
    .innerJoin('cards as card', 'card.id', 'enrolment.cardId')
    .select(['enrolment.id', 'enrolment.percent', 'enrolment.activeAt'])
    .select(
      sql<{ id: number; title: string }>`json_build_object('id', card.id, 'title', card.title)`.as(
        'card',
      ),
    )
    .where('enrolment.personId', '=', personId)
    .where('enrolment.isCurrent', '=', true)
    .where('enrolment.completedAt', 'is', null)
    .where('card.status', '=', 'published')
    .where('card.courseId', 'is', null)
    .where(sql<boolean>`not ${isHidden}`)
    .orderBy('enrolment.activeAt', 'desc')
    .orderBy('enrolment.id');
  return pageFrom(started, paging);
}
