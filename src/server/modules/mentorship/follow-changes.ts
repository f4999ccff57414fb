import { sql } from 'kysely';
import { peopleChanged } from '#modules/people/api.ts';
import { skillsMerged } from '#modules/skills/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { mentorshipLimits, sides } from '#rules/mentorship.ts';
import { close } from './close.ts';
import { tell } from './notices.ts';
import { lockMentor } from './policy.ts';

const hasLeaver = sql<boolean>`exists (select from people where id in (mentor_id, mentee_id) and status = 'left')`;

/** What is still open although one of its people has left, or nobody answered in time. */
const selectStale = ({ db, clock }: Context) =>
  db
    .selectFrom('mentorships')
    .select(['id', 'mentorId', 'menteeId', 'state', hasLeaver.as('hasLeaver')])
    .where('closedAt', 'is', null)
    .where(
      sql<boolean>`(${hasLeaver} or (state = 'requested' and requested_at <= ${fromNow(clock, -mentorshipLimits.daysToAnswer, 'days')}))`,
    );

/** Works from the present state, so the schedule also catches a request that was made just as its person left. */
export const closeStale: Job<undefined> = {
  name: 'mentorship.close-stale',
  schedule: '40 * * * *',
  async run(outer) {
    for (const { id, mentorId } of await selectStale(outer).execute())
      await transaction(outer, async (ctx) => {
        await lockMentor(ctx, mentorId);
        const stale = await selectStale(ctx).where('id', '=', id).executeTakeFirst();
        if (!stale) return;
        await close(ctx, stale, stale.state === 'active' ? 'ended' : 'lapsed');
        if (stale.hasLeaver) for (const side of sides) await tell(ctx, stale, side, 'left');
        else await tell(ctx, stale, 'mentee', 'lapsed');
      });
  },
};

export const followChanges = [
  peopleChanged.subscribe({
    name: 'mentorship.follow-leavers',
    inTransaction: true,
    async run(ctx, { leftIds }) {
      if (leftIds.length === 0) return;
      // Someone who comes back chooses whether to mentor again.
      await ctx.db
        .updateTable('mentors')
        .set({ isPaused: true })
        .where(isAnyOf('id', leftIds))
        .execute();
      if (await selectStale(ctx).limit(1).executeTakeFirst())
        await enqueue({ ...ctx, isSilent: false }, closeStale, undefined);
    },
  }),
  skillsMerged.subscribe({
    name: 'mentorship.follow-merge',
    inTransaction: true,
    async run({ db }, { fromId, intoId }) {
      for (const [table, owner] of [
        ['mentorSkills', 'mentorId'],
        ['mentorshipSkills', 'mentorshipId'],
      ] as const)
        await sql`
          with moved as (delete from ${sql.table(table)} where skill_id = ${fromId} returning ${sql.ref(owner)})
          insert into ${sql.table(table)} select *, ${intoId} from moved on conflict do nothing
        `.execute(db);
    },
  }),
];
