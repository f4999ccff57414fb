// Reading a plan always works it out afresh. The jobs here store what has been earned, and tell the owner.
import { sql, type RawBuilder } from 'kysely';
import { completionsImported } from '#modules/learning/api.ts';
import { evidenceRecorded, levelRemoved, skillsMerged } from '#modules/skills/api.ts';
import { inBatches } from '#platform/batches.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { tellOfProgress } from './notices.ts';
import { openPlan, savePlan } from './open-plan.ts';
import { lockPlan, selectPlans } from './policy.ts';

const plansPerJob = 200;

export const advancePlans: Job<{ ids: number[] }> = {
  name: 'plans.advance',
  async run(outer, { ids }) {
    for (const id of ids)
      await transaction(outer, async (ctx) => {
        await lockPlan(ctx, id);
        const row = await selectPlans(ctx).where('id', '=', id).executeTakeFirst();
        if (row?.status !== 'IN_PROGRESS') return;
        const opened = await openPlan(ctx, row);
        await savePlan(ctx, opened, opened.plan);
        await tellOfProgress(ctx, row, opened.stored, opened.plan);
      });
  },
};

async function advanceLater(ctx: Context, which: RawBuilder<unknown>): Promise<void> {
  const running = sql`select id from plans where status = 'IN_PROGRESS' and ${which}`;
  for (const ids of inBatches(await idsFrom(ctx.db, running), plansPerJob))
    await enqueue(ctx, advancePlans, { ids });
}

/** For what no event announces, such as a role that needs less, or a rating that has expired. */
export const advanceAll: Job<undefined> = {
  name: 'plans.advance-all',
  schedule: '25 3 * * *',
  run: (ctx) =>
    advanceLater(ctx, sql`exists (select from people where id = person_id and status <> 'left')`),
};

export const followChanges = [
  evidenceRecorded.subscribe({
    name: 'plans.follow-evidence',
    inTransaction: true,
    run: (ctx, { personIds }) => advanceLater(ctx, isAnyOf('personId', personIds)),
  }),
  completionsImported.subscribe({
    name: 'plans.follow-history',
    inTransaction: true,
    run: (ctx, { completions }) =>
      advanceLater(ctx, isAnyOf('personId', [...new Set(completions.map((one) => one.personId))])),
  }),
  skillsMerged.subscribe({
    name: 'plans.follow-merge',
    inTransaction: true,
    async run({ db }, { fromId, intoId }) {
      // Where a phase had both, the higher aim holds, and is done only if that one was.
      await sql`
        with moved as (delete from plan_skills where skill_id = ${fromId} returning *)
        insert into plan_skills as kept
        select plan_id, role_id, phase, ${intoId}, position, level, is_for_role, state from moved
        on conflict (plan_id, role_id, phase, skill_id) do update
        set level = excluded.level, is_for_role = excluded.is_for_role, state = excluded.state where excluded.level > kept.level
      `.execute(db);
      await sql`
        with moved as (delete from plan_contents where skill_id = ${fromId} returning *)
        insert into plan_contents select plan_id, role_id, ${intoId}, card_id, position, status, by_id from moved
        on conflict do nothing
      `.execute(db);
    },
  }),
  levelRemoved.subscribe({
    name: 'plans.move-level',
    inTransaction: true,
    async run({ db }, { level, intoLevel }) {
      const planned = db.updateTable('planSkills').where('level', '=', level);
      await planned.set({ level: intoLevel }).execute();
    },
  }),
];
