import type * as contract from '#contract/applications.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { namesOf } from '#modules/approvals/api.ts';
import { findOpportunity } from '#modules/opportunities/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, namedOrNull } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { isIn, openStates, transitionsFrom } from '#rules/applications.ts';
import {
  findCandidate,
  informedManagersOf,
  isFull,
  obstacleToApplying,
  positionOf,
  presentManagersOf,
} from './policy.ts';
import { findApplication } from './read-applications.ts';
import { isReleaseRequired } from './settings.ts';

type Step = Pick<contract.PastMove, 'state' | 'party'>;

function approvalStateOf(history: Step[], isRequired: boolean) {
  const state = history.at(-1)?.state;
  if (state === 'pending') return 'PENDINGAPPROVAL' as const;
  if (state === 'applied' || state === 'pendingconfirmation')
    return isRequired ? ('PENDING' as const) : null;

  // A release from before the application last ended says nothing of this one.
  const lastEnd = history.slice(0, -1).findLastIndex((move) => !isIn(openStates, move.state));
  const decision = history.slice(lastEnd + 1).find(({ party }) => party === 'manager');
  if (!decision) return null;
  return decision.state === 'rejected' ? ('REJECTED' as const) : ('APPROVED' as const);
}

export async function getApplication(ctx: UserContext, { id }: { id: number }) {
  const application = await findApplication(ctx, id);
  const history = await ctx.db
    .selectFrom('applicationMoves as move')
    .leftJoin('people as actor', 'actor.id', 'move.actorId')
    .select(['move.id', 'state', 'party', 'reason', 'comment', 'movedAt'])
    .select(namedOrNull('actor').as('actor'))
    .where('applicationId', '=', id)
    .orderBy('move.id')
    .execute();
  const confirmedSkills = await ctx.db
    .selectFrom('skillEvidence as evidence')
    .innerJoin('skills as skill', 'skill.id', 'evidence.skillId')
    .select(['skill.id', 'skill.name', 'evidence.level'])
    .where('personId', '=', application.person.id)
    .where('evidence.source', '=', 'project')
    .where('originId', '=', application.opportunity.id)
    .orderBy(byName('skill.name'))
    .execute();
  const approvalState = approvalStateOf(history, await isReleaseRequired(ctx, application.kind));
  return { ...application, history, confirmedSkills, approvalState };
}

export async function getOwnApplication(
  ctx: UserContext,
  { opportunityId }: CheckedInput<typeof contract.getOwnApplication>,
) {
  const opportunity = await findOpportunity(ctx, opportunityId, 'view');
  const own = await ctx.db
    .selectFrom('applications')
    .select('id')
    .where('opportunityId', '=', opportunityId)
    .where('personId', '=', ctx.actor.id)
    .executeTakeFirst();
  const application = own ? await getApplication(ctx, own) : undefined;
  const candidate = found(await findCandidate(ctx, opportunity, ctx.actor.id));
  const { managers, informedManagers } = await ctx.db
    .selectNoFrom([
      namesOf(presentManagersOf(ctx.actor.id)).as('managers'),
      namesOf(informedManagersOf(ctx.actor.id, opportunity)).as('informedManagers'),
    ])
    .executeTakeFirstOrThrow();

  const obstacle = obstacleToApplying(opportunity, candidate);
  const position = positionOf(opportunity, application);
  const [first] = isIn(openStates, position.state) ? [] : transitionsFrom(position, 'applicant');
  return {
    application: application ?? null,
    firstState: first && !obstacle ? first.to : null,
    obstacle,
    missingCertificate: candidate.missingCertificate,
    isFull: isFull(opportunity),
    needsRelease: await isReleaseRequired(ctx, opportunity.kind),
    managers,
    informedManagers,
  };
}
