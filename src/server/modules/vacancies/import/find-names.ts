import { sql } from 'kysely';
import { choosable } from '#modules/opportunities/api.ts';
import { listLevels, looseKey, skillFinder } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { bareAddress, tidyId } from '#platform/tabular/cells.ts';
import type { VacancyColumn } from '#rules/vacancy-import.ts';
import { RowFault } from './rejection.ts';

const lists = {
  job_role: 'roles',
  locations: 'locations',
  departments: 'divisions',
  level: 'levels',
  career_track: 'tracks',
  certificate: 'certificates',
} as const;

/** A list has semicolons, bars or line breaks. Commas separate only where `isName` does not know the whole, since names can have them. */
function itemsIn(cell: string, isName: (text: string) => boolean): string[] {
  if (isName(cell)) return [cell];
  return cell
    .split(/[;|\n]/)
    .flatMap((part) => (isName(part.trim()) ? [part] : part.split(',')))
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Turns the names in a file's cells into ids, or throws the `RowFault` that says why not. */
export async function nameFinder(ctx: Context, used: readonly string[]) {
  const known = new Map<string, Map<string, { id: number }[]>>();
  for (const [column, list] of Object.entries(lists).filter(([name]) => used.includes(name))) {
    const { rows } = await choosable[list](ctx).execute(ctx.db);
    // A unit can also be written under its parent's name, which tells two of one name apart.
    const underParent = rows.map((row) => ({ ...row, name: `${row.detail} > ${row.name}` }));
    const all = list === 'divisions' ? [...rows, ...underParent] : rows;
    known.set(
      column,
      Map.groupBy(all, ({ name }) => looseKey(name)),
    );
  }
  const skills = await skillFinder(ctx);
  const levels = await listLevels(ctx);
  const people = await ctx.db
    .selectFrom('people')
    .select(['id', 'email', 'employeeId'])
    .where('status', '<>', 'left')
    .where(sql.lit(used.includes('owners')))
    .execute();
  const byEmail = new Map(people.map(({ email, id }) => [email, id]));
  const byEmployeeId = new Map(people.map(({ employeeId, id }) => [employeeId, id]));

  function one(column: keyof typeof lists, value: string): number {
    const [first, second] = known.get(column)?.get(looseKey(value)) ?? [];
    if (!first || second)
      throw new RowFault(column, first ? 'ambiguousName' : 'unknownName', { value });
    return first.id;
  }

  /** `SQL`, `SQL: Advanced` or `SQL (3)`. */
  function splitLevel(item: string): [name: string, level?: string] {
    const parts = skills.meant(item) ? null : /^(.+)(?::([^:,]+)|\(([^(),]+)\))$/.exec(item);
    return parts ? [(parts[1] ?? '').trim(), (parts[2] ?? parts[3])?.trim()] : [item];
  }

  function skillIn(column: VacancyColumn, item: string) {
    const [name, written] = splitLevel(item);
    const skill = skills.meant(name);
    if (!skill || skill.retiredAt) throw new RowFault(column, 'unknownName', { value: name });
    if (written === undefined) return { id: skill.id, level: null };
    const level = levels.find(
      (each) => looseKey(each.name) === looseKey(written) || String(each.level) === written,
    )?.level;
    const options = levels.map((each) => each.name).join(', ');
    if (!level) throw new RowFault(column, 'unknownLevel', { value: written, options });
    return { id: skill.id, level };
  }

  return {
    one,
    several: (column: keyof typeof lists, cell: string) => [
      ...new Set(
        itemsIn(cell, (text) => known.get(column)?.has(looseKey(text)) ?? false).map((item) =>
          one(column, item),
        ),
      ),
    ],
    skills: (column: VacancyColumn, cell: string) =>
      itemsIn(cell, (text) => skills.meant(splitLevel(text)[0]) !== undefined).map((item) => ({
        ...skillIn(column, item),
        isRequired: column === 'required_skills',
      })),
    owners: (cell: string) => [
      ...new Set(
        itemsIn(cell, (text) => /^[^;|@\n]*<[^<>]+>$/.test(text)).map((value) => {
          const id = byEmail.get(bareAddress(value)) ?? byEmployeeId.get(tidyId(value));
          if (!id) throw new RowFault('owners', 'unknownOwner', { value });
          return id;
        }),
      ),
    ],
  };
}

export type NameFinder = Awaited<ReturnType<typeof nameFinder>>;
