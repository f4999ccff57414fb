import { sql } from 'kysely';
import {
  idsByExternalId,
  savePeopleSkills,
  successors,
  type PersonSkill,
} from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { saveEdition, type Outcome } from '../outcome.ts';
import type { OwnTable } from './layout.ts';
import { readPeopleSkills } from './own-people.ts';
import { readRoles } from './own-roles.ts';
import { OwnRow } from './own-row.ts';
import { OwnSkills } from './own-skills.ts';
import { levelReader, type Level } from './read-level.ts';

/** Saves an organisation's own skills, roles and people's skills. What cannot be used is reported, and the rest is saved. */
export async function saveSpreadsheets(
  ctx: Context,
  tables: OwnTable[],
  levels: Level[],
  outcome: Outcome,
): Promise<void> {
  if (tables.every(({ rows }) => rows.length === 0)) throw new Problem('noDataRows');
  const { rejected, counts } = outcome;
  const skills = await OwnSkills.load(ctx);
  skills.list(
    tables
      .filter(({ holds }) => holds === 'skills')
      .flatMap((table) => table.rows.map((row) => new OwnRow(table, row, rejected))),
  );
  const reading = { tables, skills, levels: levelReader(levels) };
  const roles = await readRoles(ctx, reading, rejected);
  const held = await readPeopleSkills(ctx, reading, rejected);
  const files = tables.map(({ file }) => file);
  rejected.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.row - b.row);

  const skippedBefore = outcome.skipped.length;
  await saveEdition(ctx, { skills: skills.set, roles }, outcome);
  counts.skills += skills.used.size - skills.set.skills.length;
  outcome.newSkills = skills.newNames;
  const names = new Map<string, string>(skills.set.skills.map((one) => [one.externalId, one.name]));
  for (const link of outcome.skipped.slice(skippedBefore))
    Object.assign(link, { from: names.get(link.from) ?? '', to: names.get(link.to) ?? '' });

  // A role in the organisation's own spreadsheet is one that it has.
  const listed = roles.roles.map(({ externalId }) => externalId);
  await ctx.db
    .updateTable('jobRoles')
    .set({ isAdopted: true })
    .where(sql<boolean>`not is_adopted and external_id = any(${listed}::text[])`)
    .execute();

  const [ids, successor] = [await idsByExternalId(ctx, 'skills'), await successors(ctx)];
  // Two of a person's skills can have been merged. The higher level comes last, and stays.
  const distinct = new Map<string, PersonSkill>();
  for (const { personId, skill, level, file } of held.toSorted((a, b) => a.level - b.level)) {
    const skillId = successor(ids.get(skill) ?? 0);
    distinct.set(`${personId} ${skillId}`, { personId, skillId, level, file });
  }
  await savePeopleSkills(ctx, [...distinct.values()], outcome.merger);
  counts.peopleSkills += distinct.size;
}
