import {
  looseKey,
  readEdition,
  skillFinder,
  type GivenSkill,
  type SkillFinder,
} from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import type { Edition } from '../outcome.ts';
import { categoryPlacer, type CategoryPlacer } from './own-categories.ts';
import type { Column, OwnRow } from './own-row.ts';
import { newExternalId, Register } from './register.ts';

/** The skills that an import's spreadsheets list or mention, matched with those that are here. */
export class OwnSkills {
  readonly set: Edition['skills'] = {
    source: 'spreadsheet',
    categories: [],
    skills: [],
    broader: [],
    related: [],
    lists: [],
  };
  readonly newNames: string[] = [];
  /** The external ids of all that were listed or mentioned. */
  readonly used = new Set<string>();
  readonly #finder: SkillFinder;
  readonly #stored;
  readonly #register: Register;
  /** Those whose name a spreadsheet has given, now or before. */
  readonly #named: Set<string>;
  readonly #listedAt = new Map<string, number>();
  /** Null where several listed skills have the synonym. */
  readonly #bySynonym = new Map<string, string | null>();
  readonly #place: CategoryPlacer;

  static async load(ctx: Context) {
    const edition = await readEdition<GivenSkill>(ctx, 'skill', 'spreadsheet');
    return new OwnSkills(await skillFinder(ctx), edition, await categoryPlacer(ctx));
  }

  constructor(
    finder: SkillFinder,
    edition: Map<number, Partial<GivenSkill>>,
    place: CategoryPlacer,
  ) {
    const earlier = [...edition].map(([id, said]) => ({
      ...said,
      externalId: finder.byId.get(id)?.externalId ?? '',
    }));
    this.#finder = finder;
    this.#stored = new Map([...finder.byId.values()].map((skill) => [skill.externalId, skill]));
    this.#register = new Register(earlier);
    this.#named = new Set(earlier.map(({ externalId }) => externalId));
    this.#place = place;
  }

  /** Reads the rows of the tables of skills. Links come last, since they can name a later row. */
  list(rows: OwnRow[]): void {
    const listed = rows.map((row) => ({ row, from: row.isSound() && this.#listOne(row) }));
    const lists = new Set<NonNullable<Edition['skills']['lists']>[number]>();
    for (const { row, from } of listed) {
      if (!from) continue;
      if (row.has('category')) lists.add('categories');
      this.#place(row, from, this.set);
      for (const kind of ['broader', 'related'] as const) {
        if (row.has(kind)) lists.add(kind);
        for (const name of row.list(kind, this.isKnown)) {
          const to = this.#find('', name) ?? row.reject(kind, 'unknownSkill', { value: name });
          if (to && to !== from) this.set[kind].push({ ...row.origin, from, to });
        }
      }
    }
    this.set.lists = [...lists];
  }

  #listOne(row: OwnRow): string | undefined {
    const [name, code] = [row.text('skill'), row.text('skillId')];
    if (!name) return row.reject('skill', 'noSkill');
    const known = this.#register.find(code, name, () => this.#finder.named(name)?.externalId);
    const earlierRow = known && this.#listedAt.get(known);
    if (earlierRow)
      return row.reject('skill', 'repeated', { row: earlierRow, value: code || name });

    const alternativeLabels = row.has('synonyms') ? row.list('synonyms') : undefined;
    const externalId = this.#add(known, {
      name,
      code: code || undefined,
      description: row.lines('description') || undefined,
      alternativeLabels,
    });
    this.#listedAt.set(externalId, row.origin.row);
    for (const key of new Set(alternativeLabels?.map(looseKey)))
      this.#bySynonym.set(key, this.#bySynonym.has(key) ? null : externalId);
    return externalId;
  }

  #add(known: string | undefined, fields: Omit<GivenSkill, 'externalId'>): string {
    const skill = { ...fields, externalId: known ?? newExternalId() };
    if (!known) this.newNames.push(skill.name);
    this.set.skills.push(skill);
    this.#register.add(skill);
    this.#named.add(skill.externalId);
    this.used.add(skill.externalId);
    return skill.externalId;
  }

  #find(code: string, name: string): string | undefined {
    return this.#register.find(
      code,
      name,
      () =>
        this.#finder.named(name)?.externalId ??
        this.#bySynonym.get(looseKey(name)) ??
        this.#finder.meant(name)?.externalId ??
        (name.endsWith('.') ? this.#find('', name.slice(0, -1)) : undefined),
    );
  }

  isKnown = (name: string) => this.#find('', name) !== undefined;

  /**
   * The external id of a skill that a role needs or a person has. One that is not known is added, unless the import has a
   * table of skills: then it is more likely a typing mistake.
   */
  mention(row: OwnRow, column: Column, name: string, code = ''): string | undefined {
    let found = this.#find(code, name);
    if (!found && !name)
      return code
        ? row.reject('skillId', 'unknownSkillId', { value: code })
        : row.reject(column, 'noSkill');
    if (!found && this.#listedAt.size > 0)
      return row.reject(column, 'unknownSkill', { value: name });
    if (!found || !this.#named.has(found))
      found = this.#add(found, { name: name.replace(/(?<=[^.])\.$/, ''), code: code || undefined });

    const skill = this.#finder.successorOf(this.#stored.get(found));
    if (skill?.retiredAt) return row.reject(column, 'retiredSkill', { value: skill.name });
    this.used.add(found);
    return found;
  }
}
