import { sql } from 'kysely';
import { soonDays } from '#contract/dashboard.ts';
import type * as contract from '#contract/dashboard.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import {
  deadline,
  highestPriority,
  isLeading,
  isShownToActor,
  selectOwed,
  stateAt,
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
import { isInReach } from '#modules/people/api.ts';
import { findCharge, needsAdministrator } from '#modules/reliefs/api.ts';
import { isNudgedOn, isWithApprover } from '#modules/reminders/api.ts';
import { fromNow } from '#platform/clock.ts';
import { can, type UserContext } from '#platform/context.ts';
import { isAnyOf, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { isProxy } from '#rules/standing.ts';
import { isInTeam, member } from './team.ts';

const matches = (q: string) =>
  sql<boolean>`(${!q} or ${matchesSearch('person.search', q)} or ${matchesTitle('card.search', q)})`;

export async function listTeamObligations(
  ctx: UserContext,
  { people, personId, when, q, ...paging }: CheckedInput<typeof contract.listTeamObligations>,
) {
  if (personId) await findCharge(ctx, personId);
  const state = stateAt(ctx.clock.now());
  const moments = {
    overdue: sql<boolean>`${state} = 'overdue'`,
    soon: sql<boolean>`${state} <> 'overdue' and duty.due_at <= ${fromNow(ctx.clock, soonDays, 'days')}`,
    any: sql<boolean>`true`,
  };
  const owed = selectOwed(ctx)
    .innerJoin('people as person', 'person.id', 'duty.personId')
    .select('duty.id')
    .orderBy('duty.dueAt')
    .orderBy('duty.id');
  const { items, total } = await pageFrom(
    owed
      .where(personId ? sql<boolean>`person.id = ${personId}` : isInTeam(ctx, people))
      .where(moments[when])
      .where(matches(q))
      .where(isLeading)
      .where(await isShownToActor(ctx)),
    paging,
  );

  // Apart from the paging, so that these are not worked out for the rows that it skips.
  const rows = await owed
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
  if (!personId || !can(ctx, 'MANAGE_RECORDS')) query = query.where(isInTeam(ctx, people));
  const { items, total } = await pageFrom(query, paging);
  return { total, items: await describeCertificates(ctx, items) };
}
