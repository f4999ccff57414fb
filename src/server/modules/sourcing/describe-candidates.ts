import { sql } from 'kysely';
import { obstacleToInviting, positionOf } from '#modules/applications/api.ts';
import { holdsCertificate } from '#modules/certificates/api.ts';
import { findSkillsHeldBy, levelsIn } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { transitionsFrom, type ApplicationState } from '#rules/applications.ts';
import { computeMatch, type Requirement } from '#rules/match.ts';
import { disclosedSkills, selectPeople } from './disclosure.ts';
import { isSourced, type Screening } from './screening.ts';

/** Those of these people who can be sourced, in the order given, each with the skills that count. */
export async function describeCandidates(
  ctx: Context,
  { vacancy, hidesNames, candidateIdOf }: Screening,
  requirements: readonly Requirement[],
  personIds: number[],
  isVerifiedOnly: boolean,
) {
  const isTheirs = sql`vacancy_id = ${vacancy.id} and person_id = people.id`;
  const rows = await selectPeople(ctx)
    .select([
      sql<boolean>`exists (select from shortlisted_people where ${isTheirs})`.as('isShortlisted'),
      sql<number>`(select count(*) from candidate_notes where ${isTheirs})`.as('noteCount'),
      sql<ApplicationState | null>`(
        select state from applications where opportunity_id = ${vacancy.id} and person_id = people.id
      )`.as('state'),
      sql<boolean>`exists (
        select from opportunity_owners where opportunity_id = ${vacancy.id} and person_id = people.id
      )`.as('isOwner'),
      holdsCertificate(ctx, sql`people.id`, vacancy.certificateCardId).as('hasCertificate'),
    ])
    .where(isAnyOf('people.id', personIds))
    .where(isSourced)
    .orderBy(sql`array_position(${personIds}::bigint[], people.id)`)
    .execute();
  const heldBy = await findSkillsHeldBy(ctx, personIds);

  return rows.map(({ isShortlisted, noteCount, state, hasCertificate, ...row }) => ({
    personId: row.id,
    held: disclosedSkills(heldBy.get(row.id), isVerifiedOnly),
    id: candidateIdOf(row.id),
    person: hidesNames ? null : row,
    isShortlisted,
    noteCount,
    state,
    hasCertificate: vacancy.certificateCardId === null ? null : hasCertificate,
    mayInvite:
      obstacleToInviting(vacancy) === null &&
      !row.isOwner &&
      row.id !== ctx.actor.id &&
      transitionsFrom(positionOf(vacancy, { state, awaitedState: null }), 'owner').some(
        ({ to }) => to === 'pendingconfirmation',
      ),
    fullScore: computeMatch(requirements, levelsIn(heldBy.get(row.id) ?? new Map()))?.score ?? null,
  }));
}
