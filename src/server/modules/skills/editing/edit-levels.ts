import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/taxonomy-editing.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { taxonomyLimits } from '#rules/taxonomy.ts';
import { levelRemoved, levelsRenumbered } from '../events.ts';
import { listLevels } from '../levels.ts';
import { checkVersion, lockTaxonomy } from './shared.ts';

type Levels = Awaited<ReturnType<typeof listLevels>>;

/** Runs a change against the list as the caller saw it, and gives the whole list a new version. */
function changeLevels(
  outer: Context,
  { version }: { version: number },
  change: (ctx: Context, levels: Levels) => Promise<void>,
) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const levels = await listLevels(ctx);
    checkVersion(found(levels[0]), { version });
    await change(ctx, levels);
    await ctx.db
      .updateTable('proficiencyLevels')
      .set({ version: version + 1 })
      .execute();
  });
}

function checkNameIsFree(others: Levels, name: string): void {
  if (others.some((other) => nameKey(other.name) === nameKey(name)))
    throw invalidField('name', 'nameTaken');
}

/** One at a time, in the order given, so that no two ever have the same number. Foreign keys carry the change. */
async function shift({ db }: Context, levels: Levels, step: number): Promise<void> {
  for (const { level } of levels)
    await db
      .updateTable('proficiencyLevels')
      .set({ level: level + step })
      .where('level', '=', level)
      .execute();
}

export function addLevel(outer: Context, input: CheckedInput<typeof contract.addLevel>) {
  const { level, name, description } = input;
  return changeLevels(outer, input, async (ctx, levels) => {
    const limit = taxonomyLimits.mostLevels;
    if (levels.length >= limit) throw new Problem('tooManyLevels', { limit });
    if (level > levels.length + 1)
      throw invalidField('level', 'tooLarge', { max: levels.length + 1 });
    checkNameIsFree(levels, name);

    await shift(ctx, levels.slice(level - 1).toReversed(), 1);
    await ctx.db.insertInto('proficiencyLevels').values({ level, name, description }).execute();
    if (level <= levels.length)
      await levelsRenumbered.publish(ctx, {
        newLevels: levels.map((old) => old.level + Number(old.level >= level)),
      });
    await recordAudit(ctx, 'level.added', { details: { level, title: name } });
  });
}

export function updateLevel(outer: Context, input: CheckedInput<typeof contract.updateLevel>) {
  const { level, name, description } = input;
  return changeLevels(outer, input, async (ctx, levels) => {
    found(levels[level - 1]);
    checkNameIsFree(levels.toSpliced(level - 1, 1), name);
    await ctx.db
      .updateTable('proficiencyLevels')
      .set({ name, description })
      .where('level', '=', level)
      .execute();
    await recordAudit(ctx, 'level.updated', { details: { level, title: name } });
  });
}

export function removeLevel(outer: Context, input: CheckedInput<typeof contract.removeLevel>) {
  const { level, intoLevel } = input;
  return changeLevels(outer, input, async (ctx, levels) => {
    const { name } = found(levels[level - 1]);
    const into = levels[intoLevel - 1];
    if (!into || intoLevel === level) throw invalidField('intoLevel', 'unknownLevel');
    const limit = taxonomyLimits.fewestLevels;
    if (levels.length <= limit) throw new Problem('tooFewLevels', { limit });

    // Waits for whoever is writing a row at this level.
    await ctx.db
      .selectFrom('proficiencyLevels')
      .select('level')
      .where('level', '=', level)
      .forUpdate()
      .execute();
    for (const table of ['skillEvidence', 'learningGoals'] as const)
      await ctx.db
        .updateTable(table)
        .set({ level: intoLevel })
        .where('level', '=', level)
        .execute();
    await levelRemoved.publish(ctx, { level, intoLevel });
    await ctx.db.deleteFrom('proficiencyLevels').where('level', '=', level).execute();
    await shift(ctx, levels.slice(level), -1);
    await levelsRenumbered.publish(ctx, {
      newLevels: levels
        .map((old) => (old.level === level ? intoLevel : old.level))
        .map((moved) => moved - Number(moved > level)),
    });
    await recordAudit(ctx, 'level.removed', {
      details: { level, title: name, intoLevel, into: into.name },
    });
  });
}
