import type { Rejection } from '#contract/taxonomy.ts';
import { personFinder } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { mentionReader, type Reading } from './mentions.ts';
import { OwnRow } from './own-row.ts';

/** People's skills, each once, by the skill's external id. A table with no levels gives the lowest. */
export async function readPeopleSkills(
  ctx: Context,
  { tables, skills, levels }: Reading,
  rejected: Rejection[],
) {
  const held = new Map<
    string,
    { personId: number; skill: string; level: number; file: string; row: number }
  >();
  const ownTables = tables.filter(({ holds }) => holds === 'people');
  if (ownTables.length === 0) return [];
  const findPerson = await personFinder(ctx);

  for (const table of ownTables) {
    const mentions = mentionReader(table, skills, levels);
    if (!mentions.hasSkills) throw new Problem('taxonomyNoSkillColumn', { file: table.file });
    for (const written of table.rows) {
      const row = new OwnRow(table, written, rejected);
      if (!row.isSound()) continue;
      const finding = findPerson(row.text('employeeId'), row.text('email'));
      if (!('person' in finding)) {
        const column = row.text('employeeId') || !row.has('email') ? 'employeeId' : 'email';
        row.reject(column, finding.code, finding.params);
        continue;
      }
      if (row.has('level') && row.text('skill') && !row.text('level')) {
        row.reject('level', 'noLevel');
        continue;
      }

      const personId = finding.person.id;
      for (const { column, name, skill, level } of mentions.read(row)) {
        const earlier = held.get(`${personId} ${skill}`);
        if (!earlier)
          held.set(`${personId} ${skill}`, { ...row.origin, personId, skill, level: level ?? 1 });
        else if (earlier.level !== (level ?? 1))
          row.reject(column, 'repeated', { row: earlier.row, value: name });
      }
    }
  }
  return [...held.values()];
}
