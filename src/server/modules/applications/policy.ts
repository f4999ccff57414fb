import { sql, type RawBuilder } from 'kysely';
import type { OwnApplication } from '#contract/applications.ts';
import { approversOf } from '#modules/approvals/api.ts';
import { holdsCertificate } from '#modules/certificates/api.ts';
import { isOwnedBy, type holdOpportunity } from '#modules/opportunities/api.ts';
import { holdersOf, teamOf } from '#modules/people/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import type { Position } from '#rules/applications.ts';
import { opportunityKinds, overseerOf, type OpportunityKind } from '#rules/opportunities.ts';

export type Opportunity = Awaited<ReturnType<typeof holdOpportunity>>;

export const positionOf = (
  { kind, isApplicationRequired }: Pick<Opportunity, 'kind' | 'isApplicationRequired'>,
  application?: Pick<Position, 'state' | 'awaitedState'>,
): Position => ({
  state: application?.state ?? null,
  awaitedState: application?.awaitedState ?? null,
  isProject: kind === 'project',
  isApplicationRequired,
});

/** Towards their own application, even a marketplace admin is only the applicant. */
export const partyTo = (ctx: Context, personId: number) =>
  personId === ctx.actor.id ? 'applicant' : 'owner';

/** A subquery for the `id` and `name` of a person's managers who are still here. */
export const presentManagersOf = (person: number | RawBuilder<unknown>) =>
  approversOf(person, sql`null::bigint[]`);

/** The same, for those of them who are among an opportunity's owners or are marketplace admins. */
export const informedManagersOf = (personId: number, { id, kind }: Opportunity) => sql`(
  select * from ${presentManagersOf(personId)} as manager
  where manager.id in (select person_id from opportunity_owners where opportunity_id = ${id})
    or manager.id in ${holdersOf(overseerOf[kind])}
)`;

/** A subquery for these people or, if there are none, for the marketplace admins. */
export const orOverseers = (people: RawBuilder<unknown>, kind: OpportunityKind) => sql`(
  select id from ${people} as chosen
  union select person_id from ${holdersOf(overseerOf[kind])} as overseer where not exists ${people}
)`;

/** Whether the actor decides on releasing the person of `applications as application` for `opportunities as opportunity`. */
export function isReleaser(ctx: UserContext) {
  const overseen = opportunityKinds.filter((kind) => can(ctx, overseerOf[kind]));
  const standsIn = sql`(opportunity.kind = any(${overseen}::text[]) and not exists ${presentManagersOf(sql`application.person_id`)})`;
  return sql<boolean>`(application.person_id <> ${ctx.actor.id} and (
    application.person_id in ${teamOf(ctx.actor.id, 'direct')} or ${overseen.length > 0 ? standsIn : false}
  ))`;
}

/** The facts about a person that can keep them from a place. */
export function findCandidate(ctx: Context, { id }: Opportunity, personId: number) {
  return ctx.db
    .selectFrom(['people as person', 'opportunities as opportunity'])
    .select([
      'person.name',
      sql<boolean>`person.status = 'left'`.as('hasLeft'),
      isOwnedBy(personId).as('isOwner'),
      sql<OwnApplication['missingCertificate']>`(
        select json_build_object('slug', card.slug, 'title', card.title) from cards card
        where card.id = opportunity.certificate_card_id and not ${holdsCertificate(ctx, sql`person.id`, sql`card.id`)}
      )`.as('missingCertificate'),
    ])
    .where('person.id', '=', personId)
    .where('opportunity.id', '=', id)
    .executeTakeFirst();
}

export type Candidate = NonNullable<Awaited<ReturnType<typeof findCandidate>>>;

/** Owners can still invite after the deadline. */
export function obstacleToInviting({ phase, applyUrl }: Opportunity) {
  if (phase !== 'open' && phase !== 'expired') return 'opportunityNotOpen';
  return applyUrl === null ? null : 'appliesElsewhere';
}

export function obstacleToApplying(
  opportunity: Opportunity,
  { isOwner, missingCertificate }: Candidate,
): OwnApplication['obstacle'] {
  if (isOwner) return 'ownOpportunity';
  if (opportunity.phase === 'expired') return 'applicationsClosed';
  return obstacleToInviting(opportunity) ?? (missingCertificate && 'certificateNeeded');
}

export const isFull = ({ maxPositions, placesTaken }: Opportunity) =>
  maxPositions !== null && placesTaken >= maxPositions;
