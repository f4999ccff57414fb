import type { Reading } from '#contract/analytics.ts';
import { isFeatureEnabled } from '#modules/org/api.ts';
import type { Dimension } from '#rules/analytics-dashboards.ts';
import { figures, isPercentage, type FigureName } from '#rules/analytics-figures.ts';
import type { Days } from '#rules/analytics-periods.ts';
import { analyticsRules, factSources, type SourceName } from '#rules/analytics.ts';
import { dayNumber, readBlocks, type Block } from './facts/blocks.ts';
import {
  addUp,
  extract,
  lastItemIn,
  tally,
  tallyPeople,
  type Selection,
  type Tally,
  type Totals,
} from './facts/scan.ts';
import type { View } from './view.ts';

/** One line of a panel, or one cell of a grid. */
export type Narrowing = Partial<Record<Dimension, number>>;

const allKinds = -1;

function bitsOf(source: SourceName, kinds: readonly string[]): number {
  const all = factSources[source].kinds ?? [];
  return kinds.reduce((bits, kind) => bits | (1 << all.indexOf(kind)), 0);
}

function kindsFor(name: FigureName, { kind }: Narrowing): number {
  const { source, kinds } = figures[name];
  const ofLine = kind === undefined ? allKinds : 1 << Math.min(kind, 31);
  return (kinds ? bitsOf(source, kinds) : allKinds) & ofLine;
}

function remembered<Value>(known: Map<string, Value>, key: unknown[], make: () => Value): Value {
  const name = JSON.stringify(key);
  const value = known.get(name) ?? make();
  known.set(name, value);
  return value;
}

/** Whether a figure is offered in a view. */
export async function isOffered({ ctx, population }: View, name: FigureName): Promise<boolean> {
  const { feature = 'core', isOfNobody } = factSources[figures[name].source];
  return (!isOfNobody || population.isIn[0] === 1) && isFeatureEnabled(ctx, feature);
}

/** A percentage is rounded down, so that 100 means all. */
const rounded = (name: FigureName, value: number) =>
  isPercentage(name) ? Math.floor(value * 1000 + 1e-9) / 10 : Math.round(value * 100) / 100;

/** Works out figures within a view, on any days of these periods. It lasts for one request. `given` stands in for the stored blocks. */
export function openReader(view: View, periods: Days[] = [view.period], given?: Block[]) {
  const { ctx, population } = view;
  const loaded = new Map<string, Promise<Block[]>>();
  const passes = new Map<string, Promise<Totals>>();
  const tallies = new Map<string, Promise<Tally>>();
  const scarce = new Map<string, Promise<Int32Array>>();

  async function blocksOf(source: SourceName, days: Days): Promise<Block[]> {
    if (given) return given;
    const isDated = factSources[source].time === 'day';
    const whole = isDated
      ? (periods.find(({ from, to }) => from <= days.from && days.to <= to) ?? days)
      : view.period;
    const blocks = await remembered(loaded, [source, whole], () => readBlocks(ctx, source, whole));
    const [first, last] = [dayNumber(days.from), dayNumber(days.to)];
    return isDated ? blocks.filter(({ part }) => part >= first && part <= last) : blocks;
  }

  async function findScarceSkills(): Promise<Int32Array> {
    const held = await tallyOf('supply', view.period, 'item');
    const needed = await tallyOf('demand', view.period, 'item');
    return held.facts.map((holders, id) =>
      Number(holders > 0 && holders <= analyticsRules.fewHolders && (needed.facts[id] ?? 0) > 0),
    );
  }

  async function peopleFor(name: FigureName, days: Days, { unit, location }: Narrowing) {
    const { source, without } = figures[name];
    let people = (source === 'groupDuties' && view.assignees) || population.isIn;
    if (unit !== undefined)
      people = people.map((isIn, id) => (population.unit[id] === unit ? isIn : 0));
    if (location !== undefined)
      people = people.map((isIn, id) => (population.location[id] === location ? isIn : 0));
    if (!without) return people;
    const { kindsOf } = await passOver(without, days);
    return people.map((isIn, id) => (kindsOf[id] ? 0 : isIn));
  }

  async function itemsFor(name: FigureName, blocks: Block[], { item }: Narrowing) {
    const { source, isOfScarceSkills } = figures[name];
    const type = factSources[source].item;
    const ofGroup = view.items && new Set(type && view.items[type]);
    const rare = isOfScarceSkills && (await remembered(scarce, [], findScarceSkills));
    if (item === undefined && !ofGroup && !rare) return null;
    return new Uint8Array(lastItemIn(blocks) + 1).map((_, id) =>
      Number((item ?? id) === id && (!ofGroup || ofGroup.has(id)) && (!rare || rare[id] === 1)),
    );
  }

  async function select(
    name: FigureName,
    days: Days,
    narrowing: Narrowing = {},
  ): Promise<Selection> {
    const { source } = figures[name];
    const blocks = await blocksOf(source, days);
    return {
      blocks,
      people: await peopleFor(name, days, narrowing),
      items: await itemsFor(name, blocks, narrowing),
      kinds: kindsFor(name, narrowing),
      span:
        factSources[source].time === 'span'
          ? { first: dayNumber(days.from), last: dayNumber(days.to) }
          : null,
    };
  }

  /** Figures that differ only in their kinds and their measure share one pass over the facts. */
  function passOver(
    name: FigureName,
    days: Days,
    by?: Exclude<Dimension, 'kind'>,
    narrowing: Narrowing = {},
  ): Promise<Totals> {
    const { source, without, isOfScarceSkills } = figures[name];
    const grouping = by === 'unit' || by === 'location' ? population[by] : (by ?? 'none');
    return remembered(
      passes,
      [source, without, isOfScarceSkills, days, by, narrowing],
      async () => {
        const selection = { ...(await select(name, days, narrowing)), kinds: allKinds };
        return addUp(selection, grouping, factSources[source].kinds?.length ?? 1);
      },
    );
  }

  function tallyOf(
    name: FigureName,
    days: Days,
    by?: Dimension,
    narrowing: Narrowing = {},
  ): Promise<Tally> {
    const { source, measure, hits = [] } = figures[name];
    return remembered(tallies, [name, days, by, narrowing], async () => {
      if (measure === 'people' && (by === 'unit' || by === 'location'))
        return tallyPeople(
          await passOver(name, days, undefined, narrowing),
          kindsFor(name, narrowing),
          population[by],
        );
      const totals = await passOver(name, days, by === 'kind' ? undefined : by, narrowing);
      return tally(totals, kindsFor(name, narrowing), bitsOf(source, hits), by === 'kind');
    });
  }

  /** One figure's facts about a few items. */
  async function blocksAbout(name: FigureName, itemIds: number[]): Promise<Block[]> {
    const selection = await select(name, view.period);
    const items = new Uint8Array(lastItemIn(selection.blocks) + 1);
    for (const id of itemIds) items[id] = selection.items?.[id] ?? 1;
    return extract({ ...selection, items });
  }

  /** A figure on each line, or with no `by` on line 0. */
  async function read(name: FigureName, days: Days, by?: Dimension, narrowing: Narrowing = {}) {
    const { source, measure, isPerHead } = figures[name];
    const { isPrivate } = factSources[source];
    const counted = await tallyOf(name, days, measure === 'items' ? 'item' : by, narrowing);
    const { unit, location } = narrowing;
    const heads = isPerHead && (await tallyOf('headcount', days, by, { unit, location }));
    const itemCount = measure === 'items' ? counted.facts.filter(Boolean).length : 0;

    function at(line: number): Reading {
      const [facts = 0, sum = 0, hits = 0, people = 0] = [
        counted.facts[line],
        counted.sums[line],
        counted.hits[line],
        counted.people[line],
      ];
      // Whoever makes a group chooses its members, and could tell one person's part from two totals.
      if (isPrivate && (people < analyticsRules.smallestGroup || view.chosen.group))
        return { value: null, isHidden: true, rows: null };

      const measures = {
        count: facts,
        people,
        items: itemCount,
        sum,
        hours: sum / 60,
        mean: sum / facts,
        share: hits / facts,
      };
      const value = measures[measure] / (heads ? (heads.people[line] ?? 0) : 1);
      const rows = measure === 'people' || measure === 'items' ? measures[measure] : facts;
      return {
        value: Number.isFinite(value) ? rounded(name, value) : null,
        isHidden: false,
        rows: isPrivate ? null : rows,
      };
    }

    /** A unit where nobody learned anything still has a line. */
    const lines = () => {
      const { facts } = heads || counted;
      return [...facts.keys()].filter((line) => facts[line]);
    };
    return { at, lines, hits: counted.hits, heads: heads ? heads.people : null };
  }

  return { view, select, read, blocksAbout };
}

export type Reader = ReturnType<typeof openReader>;
