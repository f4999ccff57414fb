import type { PanelData } from '#contract/analytics.ts';
import { panels, type Dimension, type PanelName } from '#rules/analytics-dashboards.ts';
import { figures, type FigureName } from '#rules/analytics-figures.ts';
import { splitPeriod, stepFor, type Days } from '#rules/analytics-periods.ts';
import { analyticsRules, factSources } from '#rules/analytics.ts';
import { findLabels } from './names.ts';
import { isOffered, openReader, type Reader } from './reader.ts';

type Lines = Pick<PanelData, 'lines' | 'total'> & Partial<PanelData>;

interface Ranking {
  page?: number;
  size?: number;
  alsoFor?: FigureName;
}

async function overTime(
  { view, read }: Reader,
  figure: FigureName,
  compared: Days | null,
): Promise<Lines> {
  const step = stepFor(view.period);
  const earlier = compared ? splitPeriod(compared, step) : [];
  const lines = [];
  for (const [key, period] of splitPeriod(view.period, step).entries()) {
    const before = earlier[key];
    lines.push({
      key,
      label: null,
      period,
      readings: [(await read(figure, period)).at(0)],
      compared: before && { period: before, ...(await read(figure, before)).at(0) },
    });
  }
  return { lines, total: lines.length };
}

/** One page of the lines that a figure has, highest first. A line that is hidden is left out, since its name would tell. */
async function rank(
  { view, read }: Reader,
  figure: FigureName,
  by: Dimension,
  { page = 1, size = analyticsRules.panelRows, alsoFor }: Ranking,
) {
  const { at, lines } = await read(figure, view.period, by);
  const source = factSources[figures[figure].source];
  const others = alsoFor ? (await read(alsoFor, view.period, by)).lines() : [];
  const ranked = [...new Set([...lines(), ...others])]
    .map((key) => ({ key, reading: at(key) }))
    .filter(({ key, reading }) => !reading.isHidden && (key > 0 || by !== 'item'));
  // The stages of a start or a duty have an order of their own.
  const isStaged = by === 'kind' && ['starts', 'groupDuties'].includes(figures[figure].source);
  if (!isStaged)
    ranked.sort((a, b) => (b.reading.value ?? -1) - (a.reading.value ?? -1) || a.key - b.key);

  const keys = ranked.slice((page - 1) * size, page * size).map(({ key }) => key);
  const labels =
    by === 'kind'
      ? new Map(source.kinds?.entries())
      : await findLabels(view.ctx, by === 'item' ? source.item : by, keys);
  return {
    lines: keys.map((key) => ({ key, label: labels.get(key) ?? null })),
    total: ranked.length,
  };
}

async function byDimension(
  reader: Reader,
  first: FigureName,
  all: FigureName[],
  by: Dimension,
  ranking: Ranking,
): Promise<Lines> {
  const { lines, total } = await rank(reader, first, by, ranking);
  const columns = await Promise.all(
    all.map((figure) => reader.read(figure, reader.view.period, by)),
  );
  return {
    total,
    lines: lines.map((line) => ({ ...line, readings: columns.map(({ at }) => at(line.key)) })),
  };
}

/** Items down the side, and the largest units across. */
async function asGrid(
  reader: Reader,
  order: FigureName,
  figure: FigureName,
  page: number,
): Promise<Lines> {
  const { lines, total } = await rank(reader, order, 'item', { page });
  const { lines: units } = await rank(reader, order, 'unit', { size: analyticsRules.gridUnits });
  const { view } = reader;
  const few = openReader(
    view,
    [view.period],
    await reader.blocksAbout(
      figure,
      lines.map(({ key }) => key),
    ),
  );
  const filled = [];
  for (const line of lines) {
    const { at } = await few.read(figure, view.period, 'unit', { item: line.key });
    filled.push({ ...line, readings: units.map(({ key }) => at(key)) });
  }
  return { total, units, lines: filled, figures: [figure] };
}

/** Null where its first figure is not offered. */
export async function readPanel(
  reader: Reader,
  name: PanelName,
  compared: Days | null,
  page: number,
): Promise<PanelData | null> {
  const { by, alsoFor, figures: wanted } = panels[name];
  const offered: FigureName[] = [];
  for (const figure of wanted) if (await isOffered(reader.view, figure)) offered.push(figure);
  const [first, second = first] = wanted;
  if (!offered.includes(first)) return null;

  const common = { name, figures: offered, units: [] };
  if (by === 'time') return { ...common, ...(await overTime(reader, first, compared)) };
  if (by === 'itemAndUnit') return { ...common, ...(await asGrid(reader, first, second, page)) };
  return { ...common, ...(await byDimension(reader, first, offered, by, { page, alsoFor })) };
}
