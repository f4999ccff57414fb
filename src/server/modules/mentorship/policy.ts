import { sql } from 'kysely';
import { isInAudienceOf } from '#modules/appearance/api.ts';
import { holdersOf } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import {
  isActionOf,
  mentorshipActions,
  type MentorshipAction,
  type Side,
} from '#rules/mentorship.ts';

/** Of `mentors as mentor` joined to `people as person`: whose profile others can open, since they could answer. */
export const isMentor = sql<boolean>`(person.status <> 'left' and (
  exists (select from role_permissions where role_key = 'member' and permission = 'CAN_BE_A_MENTOR')
  or person.id in ${holdersOf('CAN_BE_A_MENTOR')}
) and ${isInAudienceOf('mentorship')} and ${isInAudienceOf('careerGrowth')})`;

/** Likewise: who is suggested, and can be asked if they have a place. Being on leave counts as a pause. */
export const isTakingRequests = sql<boolean>`(${isMentor} and person.status = 'active' and not mentor.is_paused)`;

/** Every change to a mentor's profile or to one of their mentorships holds this. */
export const lockMentor = ({ db }: Context, mentorId: number) => lock(db, `mentor ${mentorId}`);

export const lockLists = ({ db }: Context, mode?: 'shared') => lock(db, 'mentorship lists', mode);

/** The actor's own mentorships, each with their side of it and with the other person as `partner`. */
export function selectOwn({ db, actor }: UserContext) {
  const isMentoring = sql`mentorship.mentor_id = ${actor.id}`;
  return db
    .selectFrom('mentorships as mentorship')
    .innerJoin('people as partner', (join) =>
      join.on(
        sql<boolean>`partner.id = case when ${isMentoring} then mentee_id else mentor_id end`,
      ),
    )
    .selectAll('mentorship')
    .select([
      sql<Side>`case when ${isMentoring} then 'mentor' else 'mentee' end`.as('side'),
      sql<{
        id: number;
        name: string;
        jobTitle: string | null;
        hasLeft: boolean;
      }>`json_build_object(
        'id', partner.id, 'name', partner.name, 'job_title', partner.job_title, 'has_left', partner.status = 'left'
      )`.as('partner'),
    ])
    .where((eb) => eb.or({ mentorId: actor.id, menteeId: actor.id }));
}

const findOwn = async (ctx: UserContext, id: number) =>
  found(await selectOwn(ctx).where('mentorship.id', '=', id).executeTakeFirst());

export type OwnMentorship = Awaited<ReturnType<typeof findOwn>>;

const wrongState = {
  requested: 'requestNotWaiting',
  active: 'mentorshipNotActive',
  ended: 'mentorshipNotEnded',
} as const;

/** Runs work on one of the actor's mentorships, in a transaction, if its state and their side allow the action. */
export function act<Result>(
  outer: UserContext,
  id: number,
  action: MentorshipAction,
  work: (ctx: UserContext, mentorship: OwnMentorship) => Promise<Result>,
): Promise<Result> {
  return transaction(outer, async (ctx) => {
    await lockMentor(ctx, (await findOwn(ctx, id)).mentorId);
    // Read again, since it may have changed during the wait for the lock.
    const mentorship = await findOwn(ctx, id);
    const { state } = mentorshipActions[action];
    if (!isActionOf(action, mentorship.side)) throw new Problem('forbidden');
    if (mentorship.state !== state) throw new Problem(wrongState[state]);
    return work(ctx, mentorship);
  });
}

export async function refuseIfFull(
  { db }: Context,
  table: 'mentorshipGoals' | 'mentorshipMeetings' | 'mentorshipNotes',
  mentorshipId: number,
  max: number,
): Promise<void> {
  const { count } = await db
    .selectFrom(table)
    .select(sql<number>`count(*)`.as('count'))
    .where('mentorshipId', '=', mentorshipId)
    .executeTakeFirstOrThrow();
  if (count >= max) throw new Problem('mentorshipFull', { max });
}
