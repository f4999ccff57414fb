import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/social.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName, searchColleagues } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { idsFrom, lock } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { socialLimits } from '#rules/social.ts';
import { socialNotices } from './notices.ts';
import { isActorBlocked, isTakingPart, refuseBlocked } from './policy.ts';

const others = {
  followers: (id: number) => sql`(select follower_id from person_follows where person_id = ${id})`,
  following: (id: number) => sql`(select person_id from person_follows where follower_id = ${id})`,
};

/** A subquery for those who follow someone. A blocked person reaches none of them. */
export const followersOf = (id: number) => sql`(
  select follower_id from person_follows join people person on person.id = person_id where person.id = ${id} and ${isTakingPart}
)`;

const isAmong = (direction: keyof typeof others, id: number) =>
  sql<boolean>`(person.id in ${others[direction](id)} and ${isTakingPart})`;

/** Which rows of `people as person` someone follows, without leavers and blocked people. */
export const isFollowedBy = (id: number) => isAmong('following', id);

const followedIds = ({ db, actor }: UserContext) =>
  idsFrom(
    db,
    sql`select id from people person where id in ${others.following(actor.id)} and status <> 'left'`,
  );

export async function findColleague({ db }: Context, id: number) {
  const person = db.selectFrom('people').select('id').where('id', '=', id);
  return found(await person.where('status', '<>', 'left').executeTakeFirst());
}

export async function getOwnFollows(ctx: UserContext) {
  return {
    personIds: await followedIds(ctx),
    mayFollow: isInOwnName(ctx) && !(await isActorBlocked(ctx)),
  };
}

export function setFollow(
  outer: UserContext,
  { personId, isFollowing }: CheckedInput<typeof contract.setFollow>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const followerId = ctx.actor.id;
    if (!isFollowing) {
      await ctx.db
        .deleteFrom('personFollows')
        .where('followerId', '=', followerId)
        .where('personId', '=', personId)
        .execute();
      return;
    }
    await refuseBlocked(ctx);
    if (personId === followerId) throw new Problem('ownFollow');
    await findColleague(ctx, personId);
    await lock(ctx.db, `follows of ${followerId}`);
    const followed = await followedIds(ctx);
    if (followed.includes(personId)) return;
    if (followed.length >= socialLimits.following)
      throw new Problem('tooManyFollows', { max: socialLimits.following });

    await ctx.db
      .insertInto('personFollows')
      .values({ followerId, personId, createdAt: ctx.clock.now() })
      .execute();
    await notify(ctx, socialNotices.followed, {
      key: `${followerId} ${personId}`,
      to: [personId],
      params: { name: await actorName(ctx) },
      path: paths.profile({ id: followerId }),
    });
  });
}

export async function listFollows(
  ctx: UserContext,
  { personId, direction, ...search }: CheckedInput<typeof contract.listFollows>,
) {
  await findColleague(ctx, personId);
  const count = (which: typeof direction) =>
    sql<number>`(select count(*) from people person where ${isAmong(which, personId)})`;
  const counts = await ctx.db
    .selectNoFrom([
      count('followers').as('followersCount'),
      count('following').as('followingCount'),
    ])
    .executeTakeFirstOrThrow();
  return { ...counts, ...(await searchColleagues(ctx, isAmong(direction, personId), search)) };
}
