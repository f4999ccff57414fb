import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { nameKey } from '#platform/text-search.ts';
import { distinctLabels } from '../editing/shared.ts';

interface Described {
  description?: string;
  alternativeLabels?: readonly string[];
}

type Kind = 'skill' | 'links' | 'category' | 'role';

/** What a source last said of each item of one kind, by the item's id. A field that it never gave is missing. */
export async function readEdition<Fields>({ db }: Context, kind: Kind, source: string | null) {
  const { rows } = await sql<{ itemId: number; fields: Partial<Fields> }>`
    select item_id, fields from taxonomy_editions where kind = ${kind} and source = ${source ?? ''}
  `.execute(db);
  return new Map(rows.map(({ itemId, fields }) => [itemId, fields]));
}

/** Stores what the source says now, over what it said before. */
export async function writeEdition(
  { db }: Context,
  kind: Kind,
  source: string | null,
  items: { id: number; fields: object }[],
): Promise<void> {
  for (const batch of inBatches(items, kind === 'role' ? 300 : 3000))
    await sql`
      insert into taxonomy_editions as kept
      select ${kind}, ${source ?? ''}, input.* from ${inputRows(batch, { id: 'bigint', fields: 'jsonb' })}
      on conflict (kind, source, item_id) do update set fields = kept.fields || excluded.fields
      where kept.fields <> kept.fields || excluded.fields
    `.execute(db);
}

/**
 * Joins a new edition with what is stored, given what the source said last time. Whatever differs from that was edited here,
 * and stays. `undefined` is what the source does not say.
 */
export class EditionMerger {
  /** How often an edit stayed although the source had changed the same thing. */
  keptEdits = 0;

  value<T>(before: T | undefined, stored: T, given: T | undefined): T {
    if (given === undefined) return stored;
    return before === undefined ? given : this.#choose(before, stored, given);
  }

  /** A source that meets an item for the first time has found it by its name, and leaves the spelling alone. */
  name(before: string | undefined, stored: string | undefined, given: string): string {
    if (stored === undefined) return given;
    return before === undefined ? stored : this.#choose(before, stored, given);
  }

  /** What skills and roles have alike. `name` is the one that the item will have, which no label may repeat. */
  wording(
    name: string,
    before: Described | undefined,
    stored: Described | undefined,
    given: Described,
  ) {
    const labels = this.list(
      before?.alternativeLabels,
      stored?.alternativeLabels ?? [],
      given.alternativeLabels,
      nameKey,
    );
    return {
      description: this.value(before?.description, stored?.description ?? '', given.description),
      alternativeLabels: distinctLabels(name, labels),
    };
  }

  /** Item by item, so that both sides' additions, changes and removals count. */
  list<T>(
    before: readonly T[] | undefined,
    stored: readonly T[],
    given: readonly T[] | undefined,
    keyOf: (item: T) => string | number,
  ): T[] {
    if (!given) return [...stored];
    const byKey = (items: readonly T[]) => new Map(items.map((item) => [keyOf(item), item]));
    const [old, own, next] = [byKey(before ?? []), byKey(stored), byKey(given)];
    return [...new Set([...own.keys(), ...next.keys()])]
      .map((key) =>
        before
          ? this.#choose(old.get(key), own.get(key), next.get(key))
          : (next.get(key) ?? own.get(key)),
      )
      .filter((item) => item !== undefined);
  }

  #choose<T>(before: T, stored: T, given: T): T {
    if (isDeepStrictEqual(before, stored)) return given;
    if (!isDeepStrictEqual(given, before) && !isDeepStrictEqual(given, stored)) this.keptEdits += 1;
    return stored;
  }
}
