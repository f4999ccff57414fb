import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/mentorships.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { checkSkills } from '#modules/skills/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { mentorshipLimits } from '#rules/mentorship.ts';
import { close } from './close.ts';
import { addressTo, mentorshipRequested, tell } from './notices.ts';
import { act, isMentor, isTakingRequests, lockMentor } from './policy.ts';
import { readOffer } from './read-offers.ts';
import { getSetup } from './setup.ts';

type Request = CheckedInput<typeof contract.requestMentorship>;
type Reply = CheckedInput<typeof contract.acceptMentorship>;

async function checkMayAsk(ctx: UserContext, mentorId: number) {
  if (mentorId === ctx.actor.id) throw new Problem('ownMentor');
  const mentor = await ctx.db
    .selectFrom('mentors as mentor')
    .innerJoin('people as person', 'person.id', 'mentor.id')
    .select(['capacity', 'placesTaken', isTakingRequests.as('isTaking')])
    .where('mentor.id', '=', mentorId)
    .where(isMentor)
    .executeTakeFirst();
  const { isTaking, capacity, placesTaken } = found(mentor);
  const open = await ctx.db
    .selectFrom('mentorships')
    .select(['mentorId', 'state'])
    .where('menteeId', '=', ctx.actor.id)
    .where('closedAt', 'is', null)
    .execute();

  const max = mentorshipLimits.waitingRequests;
  if (open.some((other) => other.mentorId === mentorId)) throw new Problem('mentorAlreadyAsked');
  if (!isTaking) throw new Problem('mentorPaused');
  if (placesTaken >= capacity) throw new Problem('mentorFull');
  if (open.filter(({ state }) => state === 'requested').length >= max)
    throw new Problem('tooManyMentorsAsked', { max });
}

/** Returns the ids of the chosen programme, topics, duration and type. */
async function checkChoices(ctx: UserContext, request: Request): Promise<number[]> {
  const offer = found(await readOffer(ctx, await getSetup(ctx), request.mentorId));
  function among(
    field: 'skills' | 'topics' | 'program' | 'duration' | 'type',
    offered: { id: number }[],
  ) {
    const ids = [request[field] ?? []].flat();
    if (!ids.every((id) => offered.some((item) => item.id === id)))
      throw invalidField(field, 'notOfferedByMentor');
    return ids;
  }
  const skillIds = among('skills', offer.skills);
  await checkSkills(ctx, 'skills', skillIds, skillIds);
  return [
    ...among('topics', offer.topics),
    ...among('program', offer.programs),
    ...among('duration', offer.durations),
    ...among('type', offer.types),
  ];
}

export function requestMentorship(outer: UserContext, request: Request) {
  return transaction(outer, async (ctx) => {
    const { mentorId, message } = request;
    const menteeId = ctx.actor.id;
    await lock(ctx.db, `mentee ${menteeId}`);
    await lockMentor(ctx, mentorId);
    await checkMayAsk(ctx, mentorId);
    const optionIds = await checkChoices(ctx, request);

    const pair = await ctx.db
      .insertInto('mentorships')
      .values({ mentorId, menteeId, message, state: 'requested', requestedAt: ctx.clock.now() })
      .returning(['id', 'mentorId', 'menteeId'])
      .executeTakeFirstOrThrow();
    await sql`
      with skills as (insert into mentorship_skills select ${pair.id}, unnest(${request.skills}::bigint[]))
      insert into mentorship_choices select ${pair.id}, unnest(${optionIds}::bigint[])
    `.execute(ctx.db);

    const { name, ...address } = await addressTo(ctx, pair, 'mentor');
    await notify(ctx, mentorshipRequested, { ...address, key: pair.id, params: { name } });
    return { id: pair.id };
  });
}

export const acceptMentorship = (outer: UserContext, { id, reply }: Reply) =>
  act(outer, id, 'accept', async (ctx, request) => {
    if (request.partner.hasLeft) throw new Problem('menteeHasLeft');
    const place = await ctx.db
      .updateTable('mentors')
      .set({ placesTaken: sql`places_taken + 1` })
      .where('id', '=', request.mentorId)
      .whereRef('placesTaken', '<', 'capacity')
      .returning('id')
      .executeTakeFirst();
    found(place, 'noPlaceForMentee');
    await ctx.db
      .updateTable('mentorships')
      .set({ state: 'active', startedAt: ctx.clock.now(), reply })
      .where('id', '=', id)
      .execute();
    await retract(ctx, mentorshipRequested, { keys: [id] });
    await tell(ctx, request, 'mentee', 'accepted');
  });

export const declineMentorship = (outer: UserContext, { id, reply }: Reply) =>
  act(outer, id, 'decline', (ctx, request) =>
    close(ctx, request, 'declined', { by: 'mentor', reply }),
  );

export const withdrawMentorship = (outer: UserContext, { id, reply }: Reply) =>
  act(outer, id, 'withdraw', (ctx, request) =>
    close(ctx, request, 'withdrawn', { by: 'mentee', reply }),
  );
