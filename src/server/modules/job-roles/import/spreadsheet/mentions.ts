import { placeholder } from '#platform/tabular/cells.ts';
import type { Field, OwnTable } from './layout.ts';
import type { Column, OwnRow } from './own-row.ts';
import type { OwnSkills } from './own-skills.ts';
import type { LevelReader } from './read-level.ts';

export interface Reading {
  tables: OwnTable[];
  skills: OwnSkills;
  levels: LevelReader;
}

/** A skill that a role needs or a person has. */
interface Mention {
  column: Column;
  name: string;
  skill: string;
  /** Null where none is written. */
  level: number | null;
}

const listFields = ['skills', 'requiredSkills', 'optionalSkills'] as const;
/** `SQL (Advanced)` and `SQL: 3`. */
const withLevel = /^(.+?)\s*(?:\(([^()]+)\)|[:=]\s*([^:=]+))$/;

/** Reads the skills in a table's rows: one to a row, listed in a cell, or one to a column as in a matrix. */
export function mentionReader(table: OwnTable, skills: OwnSkills, levels: LevelReader) {
  // Numbers alone do not make a column a skill: it could be a grade, or years of service.
  const matrix = table.matrixColumns.flatMap((column) => {
    const name = table.columns[column] ?? '';
    const values = table.rows
      .map(({ cells }) => cells[column] ?? '')
      .filter((cell) => cell !== '' && !placeholder.test(cell));
    const mostAre = (is: (value: string) => boolean) =>
      values.filter(is).length > values.length / 2;
    const isSkill = skills.isKnown(name)
      ? values.length === 0 || mostAre(levels.isLevel)
      : mostAre(levels.isName);
    return isSkill ? { column, name } : [];
  });
  const { report } = table;
  report.unusedColumns = report.unusedColumns.filter(
    (name) => !matrix.some((one) => one.name === name),
  );

  function* read(row: OwnRow): Generator<Mention> {
    function* one(column: Column, name: string, written: string, levelColumn = column, code = '') {
      const level = written === '' ? null : levels.read(row, levelColumn, written);
      const skill = level !== undefined && level !== 0 && skills.mention(row, column, name, code);
      if (skill) yield { column, name: name || code, skill, level };
    }

    const [name, code, level] = [row.text('skill'), row.text('skillId'), row.text('level')];
    const lists: Field[] = listFields.filter((field) => row.text(field));
    if (name.includes(';') && !skills.isKnown(name)) lists.push('skill');
    else if (name || code || (level && lists.length === 0))
      yield* one('skill', name, level, 'level', code);
    for (const field of lists)
      for (const item of row.list(field, skills.isKnown)) {
        const [, bare = '', inBrackets, afterColon] = withLevel.exec(item) ?? [];
        const own = inBrackets ?? afterColon;
        // `Python (programming)` is a name, and `SQL (Expert)` a known skill at an unknown level.
        yield* own && !skills.isKnown(item) && (levels.isLevel(own) || skills.isKnown(bare))
          ? one(field, bare, own)
          : one(field, item, level, 'level');
      }
    for (const { column, name: heading } of matrix)
      if (row.text(column) && row.fits(column, heading))
        yield* one(column, heading, row.text(column));
  }

  const fields = ['skill', 'skillId', ...listFields] as const;
  return { read, hasSkills: matrix.length > 0 || fields.some((field) => table.indexOf.has(field)) };
}
