import { sql } from 'kysely';
import { soonDays } from '#contract/dashboard.ts';
import type * as contract from '#contract/dashboard.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import {
  deadline,
  highestPriority,
  isLeading,
  isPastDue,
  isShownToActor,
  ownStateAt,
  selectOpen,
} from '#modules/assignments/api.ts';
import {
  describeCertificates,
  isExpiring,
  isRenewed,
  joinCertificates,
  statusAt,
} from '#modules/certificates/api.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { isInReach, findTeam } from '#modules/people/api.ts';
import { findCharge, needsAdministrator } from '#modules/reliefs/api.ts';
import { isNudgedOn, isWithApprover } from '#modules/reminders/api.ts';
import { fromNow } from '#platform/clock.ts';
import { can, type UserContext } from '#platform/context.ts';
import { isAnyOf, pageWithCount } from '#platform/db/sql.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { isProxy } from '#rules/standing.ts';
import { isInTeam, member } from './team.ts';

const matches = (q: string) =>
  sql<boolean>`(${!q} or ${matchesSearch('person.search', q)} or ${matchesTitle('card.search', q)})`;

const selectInOrder = (ctx: UserContext) =>
  selectOpen(ctx)
    .innerJoin('people as person', 'person.id', 'duty.personId')
    .select('duty.id')
    .orderBy('duty.dueAt')
    .orderBy('duty.id');

export async function listTeamObligations(
  ctx: UserContext,
  { people, personId, when, q, ...paging }: CheckedInput<typeof contract.listTeamObligations>,
) {
  if (personId) await findCharge(ctx, personId);
  const team = await findTeam(ctx, people);
  const state = ownStateAt(ctx.clock.now());
  const isOverdue = isPastDue(ctx.clock.now());
  const moments = {
    overdue: isOverdue,
    soon: sql<boolean>`not ${isOverdue} and duty.due_at <= ${fromNow(ctx.clock, soonDays, 'days')}`,
    any: sql<boolean>`true`,
  };
  const findPage = async (reading: UserContext) =>
    pageWithCount(
      selectInOrder(reading)
        .where(personId ? sql<boolean>`person.id = ${personId}` : isInTeam(team))
        .where(moments[when])
        .where(matches(q))
        .where(isLeading)
        .where(await isShownToActor(reading)),
      paging,
    );
  const { items, total } = await (personId ? findPage(ctx) : team.read(findPage));

  // Apart from the paging, so that these are not worked out for the rows that it skips.
  const rows = await selectInOrder(ctx)
    .select([
      member.as('person'),
      sql<
        contract.TeamObligation['card']
      >`json_build_object('id', card.id, 'title', card.title)`.as('card'),
      state.as('state'),
      deadline.as('due'),
      highestPriority.as('priority'),
      isWithApprover.as('isWithApprover'),
      isNudgedOn(await orgToday(ctx)).as('isNudgedToday'),
      sql<boolean>`(${isInReach(ctx, 'MANAGE_ASSIGNMENTS')}) is true
        or not ${needsAdministrator(sql`duty.person_id`, sql`duty.card_id`, ctx.actor.id)}`.as(
        'mayExempt',
      ),
    ])
    .where(
      isAnyOf(
        'duty.id',
        items.map(({ id }) => id),
      ),
    )
    .execute();

  return {
    total,
    items: rows.map((row) => {
      const mayAct = !isProxy(ctx.actor.standing) && row.person.id !== ctx.actor.id;
      const mayGrant = mayAct && isInOwnName(ctx);
      const actions = [
        mayAct && !row.person.isOnLeave && !row.isWithApprover && !row.isNudgedToday && 'nudge',
        mayGrant && row.due !== null && 'extension',
        mayGrant && row.mayExempt && 'exemption',
      ] as const;
      return { ...row, actions: actions.filter((action) => action !== false) };
    }),
  };
}

export async function listTeamCertificates(
  ctx: UserContext,
  { people, personId, when, q, ...paging }: CheckedInput<typeof contract.listTeamCertificates>,
) {
  const team = await findTeam(ctx, people);
  const status = statusAt(ctx.clock.now());
  const moments = {
    expiring: await isExpiring(ctx),
    expired: sql<boolean>`${status} = 'expired' and not ${isRenewed}`,
    any: sql<boolean>`${status} <> 'replaced'`,
  };
  let query = joinCertificates(ctx)
    .select('certificate.id')
    .where(moments[when])
    .where(matches(q))
    .orderBy(when === 'expiring' ? sql`certificate.expires_at` : sql`certificate.completed_at desc`)
    .orderBy('certificate.id');
  if (personId) query = query.where('person.id', '=', personId);
  if (!personId || !can(ctx, 'MANAGE_RECORDS')) query = query.where(isInTeam(team));
  const { items, total } = await pageWithCount(query, paging);
  return { total, items: await describeCertificates(ctx, items) };
}
