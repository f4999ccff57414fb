import type { FigureInput, FigureRow, FigureRows } from '#contract/analytics.ts';
import type { Paging } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { figures, type FigureName } from '#rules/analytics-figures.ts';
import { factSources } from '#rules/analytics.ts';
import { numberedDay } from './facts/blocks.ts';
import { copySelected, gather, type Selection } from './facts/scan.ts';
import { findLabels, findPeople } from './names.ts';
import { isOffered, openReader, type Narrowing } from './reader.ts';
import type { View } from './view.ts';

interface BareRow {
  part: number;
  count: number;
  personId?: number;
  itemId?: number;
  kind?: number;
  value?: number;
}

function* eachFact(selection: Selection, skip: number): Generator<BareRow> {
  let toSkip = skip;
  for (const block of selection.blocks) {
    const { facts, skipped } = copySelected(block, selection, toSkip);
    toSkip -= skipped;
    for (const [at, personId] of facts.person.entries()) {
      const [itemId, kind, value] = [facts.item[at], facts.kind[at], facts.value[at]];
      yield { part: block.part, count: 1, personId, itemId, kind, value };
    }
  }
}

/** Those with the most facts first. */
function* eachDistinct(
  selection: Selection,
  what: 'people' | 'items',
  skip: number,
): Generator<BareRow> {
  const { counts, latest } = gather(selection, what);
  const ids = [...counts.keys()]
    .filter((id) => counts[id])
    .toSorted((a, b) => (counts[b] ?? 0) - (counts[a] ?? 0));
  for (const id of ids.slice(skip))
    yield {
      part: latest[id] ?? 0,
      count: counts[id] ?? 0,
      [what === 'people' ? 'personId' : 'itemId']: id,
    };
}

async function describe(
  { ctx }: View,
  figure: FigureName,
  bare: BareRow[],
  skipped: number,
): Promise<FigureRow[]> {
  const source = factSources[figures[figure].source];
  const people = await findPeople(
    ctx,
    bare.map(({ personId = 0 }) => personId),
  );
  const items = await findLabels(
    ctx,
    source.item,
    bare.map(({ itemId = 0 }) => itemId),
  );
  return bare.map(({ part, count, personId = 0, itemId = 0, kind, value }, index) => {
    const kindName = kind === undefined ? undefined : source.kinds?.[kind];
    return {
      id: skipped + index + 1,
      person: people.get(personId) ?? null,
      item: items.get(itemId) ?? null,
      day: source.time === 'day' ? numberedDay(part) : null,
      kind: kindName ?? null,
      value: source.value && kindName !== 'inRole' ? (value ?? null) : null,
      count,
    };
  });
}

function narrowingOf({ figure, by, key, unitKey }: FigureInput): Narrowing {
  const narrowing = unitKey === undefined ? {} : { unit: unitKey };
  if (!by) return narrowing;
  if (key === undefined) throw invalidField('key', 'required');
  const source = factSources[figures[figure].source];
  if ((by === 'item' && !source.item) || (by === 'kind' && !source.kinds))
    throw invalidField('by', 'notInList');
  return { ...narrowing, [by]: key };
}

/** A figure, and its rows from one reading of the facts, so that a refresh meanwhile cannot part them. */
export async function openRows(view: View, input: FigureInput) {
  const { figure } = input;
  if (!(await isOffered(view, figure))) throw new Problem('notFound');
  const { measure } = figures[figure];
  const narrowing = narrowingOf(input);
  const reader = openReader(view);
  const { at, hits, heads } = await reader.read(figure, view.period, undefined, narrowing);
  const reading = at(0);
  const selection = await reader.select(figure, view.period, narrowing);

  async function* batches(size: number, skip = 0): AsyncGenerator<FigureRow[]> {
    if (reading.rows === null) return;
    const rows =
      measure === 'people' || measure === 'items'
        ? eachDistinct(selection, measure, skip)
        : eachFact(selection, skip);
    let [batch, done]: [BareRow[], number] = [[], skip];
    for (const row of rows) {
      if (batch.push(row) < size) continue;
      yield await describe(view, figure, batch, done);
      [batch, done] = [[], done + size];
    }
    if (batch.length > 0) yield await describe(view, figure, batch, done);
  }

  return {
    reading,
    hits: measure === 'share' ? (hits[0] ?? 0) : null,
    headcount: heads?.[0] ?? null,
    batches,
  };
}

export async function listRows(view: View, input: FigureInput & Paging): Promise<FigureRows> {
  const { batches, ...figure } = await openRows(view, input);
  const page = await batches(input.pageSize, (input.page - 1) * input.pageSize).next();
  return { ...figure, items: page.done ? [] : page.value, total: figure.reading.rows ?? 0 };
}
