import { looseKey } from '#modules/skills/api.ts';
import { Problem } from '#platform/problem.ts';
import type { Column, OwnRow } from './own-row.ts';

export interface Level {
  level: number;
  name: string;
}

/** `2`, `2.0`, `L2`, `Level 2`, `2 - Intermediate` and `Intermediate (2)`. */
const numbered = /^(?:l|level )?(\d{1,3})(?:[.,]0+)?(?:\s*[-–:=.)(]?\s*(\p{L}[^)]*)\)?)?$/u;
const nameFirst = /^(.+?) \((\d{1,3})\)$/;
const noSkill = /^(none|no|not applicable|not required)$/;

/** Reads levels by their name or number. 0 means that the skill is not held or needed. */
export function levelReader(levels: Level[]) {
  const byName = new Map(levels.map(({ level, name }) => [looseKey(name), level]));
  const options = levels.map(({ name }) => name).join(', ');

  function parse(text: string): number | undefined {
    const key = looseKey(text);
    if (byName.has(key)) return byName.get(key);
    if (noSkill.test(key)) return 0;
    const [, number, name] = numbered.exec(key.replace(nameFirst, '$2 $1')) ?? [];
    // The name is surer than the number, which may be from another scale.
    if (name) return Number(number) === 0 ? 0 : byName.get(name.trim());
    return number === undefined ? undefined : Number(number);
  }

  return {
    isName: (text: string) => byName.has(looseKey(text)),
    isLevel: (text: string) => parse(text) !== undefined,

    read(row: OwnRow, column: Column, value = row.text(column)): number | undefined {
      const level = parse(value);
      if (level === undefined) return row.reject(column, 'unknownLevel', { value, options });
      // On a scale of 5, a 3 is not the highest of 3 levels, so none of the file's numbers can be trusted.
      if (level > levels.length)
        throw new Problem('taxonomyOtherScale', { ...row.origin, value, limit: levels.length });
      return level;
    },
  };
}
export type LevelReader = ReturnType<typeof levelReader>;
