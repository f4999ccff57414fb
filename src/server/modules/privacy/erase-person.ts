import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { detachFiles, removeExpiredFiles } from '#modules/files/api.ts';
import { lockDirectory, updatePerson } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import type { PersonRule, Subject } from '#platform/personal-data.ts';
import { Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { eraseFromJobs, eraseMentions } from './mentions.ts';
import { findObstacle } from './preview-erasure.ts';
import { findPerson } from './read-people.ts';
import { retentionOf } from './retention.ts';
import { allMentions, allRules, linksOf, rowsOf } from './rules.ts';
import { findSubject, nameless } from './subject.ts';

export async function erasePerson(
  outer: Context,
  { id, name }: { id: number; name: string },
): Promise<void> {
  await transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const person = await findPerson(ctx, id);
    const obstacle = await findObstacle(ctx, person);
    if (obstacle) throw new Problem(obstacle);
    if (nameKey(name) !== nameKey(person.name)) throw new Problem('erasureNotConfirmed');

    // Leaving is what frees their seats and places, ends their access, and tells those who were counting on them.
    if (!person.hasLeft) await updatePerson(ctx, id, { status: 'left' });

    const subject = await findSubject(ctx, id);
    const isFinished = await applyRules(ctx, allRules(ctx), subject);
    for (const mention of allMentions(ctx)) await eraseMentions(ctx, mention, subject);
    await eraseFromJobs(ctx, subject);
    await ctx.db
      .insertInto('erasures')
      .values({ personId: id, erasedBy: ctx.actor.id, isFinished })
      .execute();
    await recordAudit(ctx, 'privacy.erased', { personId: id });
    await enqueue(ctx, removeExpiredFiles, undefined);
  });
}

/** Returns whether nothing had to be retained. */
async function applyRules(ctx: Context, rules: PersonRule[], subject: Subject): Promise<boolean> {
  let isFinished = true;
  for (const rule of rules.toReversed()) {
    const { erase } = rule;
    if (erase === 'keep') continue;
    const [table, own] = [sql.table(rule.table), rowsOf(ctx, rule, subject)];
    const { isKept } = await retentionOf(ctx, rule);
    const rows = sql<boolean>`${own} and not (${isKept})`;

    if (rule.retention) {
      const kept = await sql`select 1 from ${table} where ${own} and ${isKept} limit 1`.execute(
        ctx.db,
      );
      isFinished &&= kept.rows.length === 0;
    }
    if (rule.files) {
      const owners = sql`select distinct owner_id from file_links where ${linksOf(rule.table, rule.files, rows)}`;
      for (const id of await idsFrom(ctx.db, owners))
        await detachFiles(ctx, { kind: rule.files.kind, id });
    }

    if (erase === 'delete') await sql`delete from ${table} where ${rows}`.execute(ctx.db);
    else if (typeof erase === 'function') await erase(ctx, rows, subject);
    else {
      const blanks = Object.entries(erase).map(
        ([column, value]) => sql`${sql.ref(column)} = ${value}`,
      );
      await sql`update ${table} set ${sql.join(blanks)} where ${rows}`.execute(ctx.db);
    }
  }
  return isFinished;
}

/** Erases what was retained, once its period has run. */
export const finishErasures: Job = {
  name: 'privacy.finish-erasures',
  schedule: '47 2 * * *',
  async run(outer) {
    const waiting = await outer.db
      .selectFrom('erasures')
      .select('personId')
      .where('isFinished', '=', false)
      .execute();
    const rules = allRules(outer).filter(({ retention }) => retention);
    for (const { personId } of waiting)
      await transaction(outer, async (ctx) => {
        await lockDirectory(ctx, 'shared');
        const { hold, isRetained } = await findPerson(ctx, personId);
        if (hold || !isRetained || !(await applyRules(ctx, rules, nameless(personId)))) return;
        await ctx.db
          .updateTable('erasures')
          .set({ isFinished: true })
          .where('personId', '=', personId)
          .execute();
        await recordAudit(ctx, 'privacy.retention_ended', { personId });
      });
  },
};
