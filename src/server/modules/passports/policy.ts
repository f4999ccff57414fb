import { sql } from 'kysely';
import type { FileOwner } from '#modules/files/api.ts';
import { holdersOf, managersOf, teamOf } from '#modules/people/api.ts';
import { can, type Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { isProxy } from '#rules/standing.ts';

// All of this reads a row of `credentials as credential`.

const presentManagers = sql`(
  select id from people where id in ${managersOf(sql`credential.person_id`)} and status <> 'left'
)`;

/** A subquery for those who are asked to verify it: the holder's managers, or with none, the keepers of records. */
export const thoseAsked = sql`(
  select id from ${presentManagers} managers
  union select person_id from ${holdersOf('MANAGE_RECORDS')} keepers where not exists ${presentManagers}
)`;

/** Whether the actor is among `thoseAsked`, in a form that is quick for many rows. */
export const isAskedOf = (ctx: Context, actorId: number) => sql<boolean>`(
  credential.person_id <> ${actorId} and (
    credential.person_id in ${teamOf(actorId, 'direct')} or (${can(ctx, 'MANAGE_RECORDS')} and not exists ${presentManagers})
  )
)`;

/** A credential is its holder's alone until they give proof, which is how they ask for it to be seen. */
export const isReviewable = (ctx: Context, actorId: number) => sql<boolean>`(
  credential.state <> 'unproven' and (${can(ctx, 'MANAGE_RECORDS')} or credential.person_id in ${teamOf(actorId, 'direct')})
)`;

export const proofFiles: FileOwner = {
  kind: 'credential',
  async mayRead(ctx, credentialIds) {
    const { id, standing } = ctx.actor;
    if (id === null || isProxy(standing)) return false;
    const readable = ctx.db
      .selectFrom('credentials as credential')
      .select('id')
      .where(isAnyOf('id', credentialIds))
      .where(sql<boolean>`(person_id = ${id} or ${isReviewable(ctx, id)})`);
    return (await readable.executeTakeFirst()) !== undefined;
  },
};
