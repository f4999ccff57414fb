import { z } from 'zod';
import { recordAudit } from '#modules/audit/api.ts';
import { isGroupLeader } from '#modules/groups/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { getProfile, peopleChanged, permissionsOf } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Actor, type Context, type UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { csrfTokenFor } from '#platform/http/guard.ts';
import type { Job, Setting } from '#platform/module.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import type { Session } from './tables.ts';

export const sessionHours: Setting<number> = {
  key: 'sessionHours',
  group: 'security',
  control: 'number',
  schema: z.int().min(1).max(2160),
  default: 168,
};

export function startSession(outer: Context, personId: number, address: string): Promise<Session> {
  return transaction({ ...outer, actor: { id: personId, permissions: [] } }, async (ctx) => {
    const token = newToken();
    const expiresAt = fromNow(ctx.clock, await readSetting(ctx, sessionHours), 'hours');
    await ctx.db
      .insertInto('sessions')
      .values({ tokenHash: hashToken(token), personId, createdAt: ctx.clock.now(), expiresAt })
      .execute();
    await recordAudit(ctx, 'session.started', { personal: { address } });
    return { token, expiresAt };
  });
}

/** Read afresh for each request, so that a change of role or status holds at once. */
export function findActor(
  ctx: Context,
  token: string,
): Promise<(Actor & { id: number }) | undefined> {
  return ctx.db
    .selectFrom('sessions')
    .innerJoin('people as person', 'person.id', 'personId')
    .select(['person.id', permissionsOf('person.id').as('permissions')])
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', ctx.clock.now())
    .where('person.status', '<>', 'left')
    .executeTakeFirst();
}

export async function getCurrentUser(ctx: Context, personId: number, token: string) {
  return {
    ...(await getProfile(ctx, personId)),
    isGroupLeader: await isGroupLeader(ctx, personId),
    csrfToken: csrfTokenFor(token),
  };
}

export function endSession(outer: UserContext, token: string): Promise<void> {
  return transaction(outer, async (ctx) => {
    await ctx.db.deleteFrom('sessions').where('tokenHash', '=', hashToken(token)).execute();
    await recordAudit(ctx, 'session.ended');
  });
}

/** So that a rehire does not bring an old session or link back to life. */
export const endAccessOfLeavers = peopleChanged.subscribe({
  name: 'identity.end-access-of-leavers',
  inTransaction: true,
  async run({ db }, { leftIds }) {
    await db.deleteFrom('sessions').where(isAnyOf('personId', leftIds)).execute();
    await db.deleteFrom('passwordLinks').where(isAnyOf('personId', leftIds)).execute();
  },
});

export const removeExpired: Job = {
  name: 'identity.remove-expired',
  schedule: '41 * * * *',
  async run({ db, clock }) {
    for (const table of ['sessions', 'passwordLinks', 'signInAttempts'] as const) {
      await db.deleteFrom(table).where('expiresAt', '<=', clock.now()).execute();
    }
  },
};
