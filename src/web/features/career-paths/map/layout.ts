/** The roles of each line, from the start to the target. Lines that share roles pass them in the same order. */
export type Lines = readonly (readonly number[])[];

export interface Station {
  id: number;
  /** From 0 at the start. A station with room to spare lies midway, so it can be a half. */
  column: number;
  lane: number;
  /** The lines that stop here, in the order of their lanes. */
  lines: number[];
}

export interface Layout {
  /** In an order that every line follows. */
  stations: Station[];
  /** Each line's own lane, from 0. */
  lanes: number[];
}

/** Where stations and lines go, in columns and lanes, whichever way the map is turned. */
export function layOut(lines: Lines): Layout {
  const order = orderOfLanes(lines);
  const lanes = lines.map((_, line) => order.indexOf(line));
  const middle = (lines.length - 1) / 2;
  const fromStart = depths(lines);
  const fromEnd = depths(lines.map((line) => line.toReversed()));
  const length = Math.max(...fromStart.values());

  const stations = [...fromStart].map(([id, depth]) => {
    const here = order.filter((line) => lines[line]?.includes(id));
    const [outermost = 0] = here
      .map((line) => lanes[line] ?? 0)
      .toSorted((a, b) => Math.abs(b - middle) - Math.abs(a - middle));
    return {
      id,
      column: (depth + length - (fromEnd.get(id) ?? 0)) / 2,
      lane: here.length === lines.length ? middle : outermost,
      lines: here,
    };
  });
  return { lanes, stations: stations.toSorted((a, b) => a.column - b.column || a.lane - b.lane) };
}

/** The most steps that it can take to reach each role. */
function depths(lines: Lines): Map<number, number> {
  const found = new Map(lines.flat().map((id) => [id, 0]));
  for (let round = 0; round < found.size; round += 1)
    for (const line of lines) {
      let depth = -1;
      for (const id of line) {
        depth = Math.max(depth + 1, found.get(id) ?? 0);
        found.set(id, depth);
      }
    }
  return found;
}

/** Lines that share a stop lie side by side. Otherwise the direct one runs straight down the middle. */
function orderOfLanes(lines: Lines): number[] {
  if (lines.length !== 3) return lines.map((_, line) => line);
  const stopsOf = (line = 0) => lines[line]?.slice(1, -1) ?? [];
  const awkwardness = ([first, between, last]: number[]) =>
    stopsOf(first).filter((id) => stopsOf(last).includes(id) && !stopsOf(between).includes(id))
      .length *
      2 +
    Number(stopsOf(between).length > 0);
  const [best = []] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
  ].toSorted((a, b) => awkwardness(a) - awkwardness(b));
  return best;
}
