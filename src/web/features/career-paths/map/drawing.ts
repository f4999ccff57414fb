import { layOut, type Lines, type Station } from './layout.ts';

/** In pixels: along the journey, and across it. */
export type Point = readonly [along: number, across: number];

const wide = {
  end: 172,
  lane: 116,
  closeLane: 78,
  column: 175,
  margin: 108,
  bare: 48,
  strand: 12,
  stub: 42,
};
const narrow = { end: 44, lane: 36, row: 80, fork: 52, margin: 22, strand: 10, stub: 30 };
const cornerRadius = 14;
const roomForSign = 80;

/** The map in pixels. It runs across the page where there is room, and otherwise down it, with a row for each station. */
export function draw(lines: Lines, width: number) {
  const { stations, lanes } = layOut(lines);
  const columns = stations.at(-1)?.column ?? 1;
  const isVertical = width < 2 * wide.end + Math.max(2, columns) * wide.column;
  const sizes = isVertical ? narrow : wide;
  const middle = (lines.length - 1) / 2;

  // The labels of the outer lanes face outwards, and need room only where there are any.
  const between = stations.slice(1, -1);
  const roomFor = (isThere: (station: Station) => boolean) =>
    isVertical ? narrow.margin : between.some(isThere) ? wide.margin : wide.bare;
  const before = roomFor(({ lane }) => lane === 0 && lane < middle);
  const after = roomFor(({ lane }) => lane === lines.length - 1);
  const hasInnerLabels = between.some(({ lane }) => lane > 0 && lane < lines.length - 1);
  const spacing = isVertical || hasInnerLabels ? sizes.lane : wide.closeLane;
  const acrossAt = (lane: number) => before + lane * spacing;
  // An interchange leans inwards, so that the line whose lane it is on runs straight through.
  const leanOf = ({ lane, lines: here }: Station) =>
    (Math.sign(middle - lane) * (here.length - 1) * sizes.strand) / 2;

  const alongAt = ({ column }: Station, row: number) =>
    isVertical
      ? narrow.end + row * narrow.row + narrow.fork * (Number(row > 0) + Number(column === columns))
      : wide.end + (column / columns) * (width - 2 * wide.end);
  const placed = stations.map((station, row) => ({
    ...station,
    point: [alongAt(station, row), acrossAt(station.lane) + leanOf(station)] satisfies Point,
    isLabelBefore: station.lane < middle,
  }));

  /** Where several lines stop, they lie side by side. */
  function strandAt(id: number | undefined, line: number): Point {
    const { point = [0, 0], lines: here = [] } = placed.find((one) => one.id === id) ?? {};
    return [point[0], point[1] + (here.indexOf(line) - (here.length - 1) / 2) * sizes.strand];
  }

  const tracks = lines.map((ids, line) => {
    const legs = ids.slice(1).map((id, index) => {
      const [from, to] = [strandAt(ids[index], line), strandAt(id, line)];
      const isShared = lines.some(
        (other, place) => place !== line && other[other.indexOf(id) - 1] === ids[index],
      );
      const sharedLane = id === ids.at(-1) ? from[1] : to[1];
      const lane = isShared ? sharedLane : acrossAt(lanes[line] ?? 0);
      return { isShared, ...leg(from, lane, to, sizes.stub) };
    });
    const points = legs.flatMap((one) => one.points);
    return { legs, path: rounded(isVertical ? points.map(([a, b]) => [b, a]) : points) };
  });

  const breadth = acrossAt(lines.length - 1) + after;
  const height = isVertical ? (placed.at(-1)?.point[0] ?? 0) + narrow.end : breadth;
  return { isVertical, lanes, stations: placed, tracks, breadth, height };
}

export type Drawing = ReturnType<typeof draw>;

/** Out of one station, along a lane and into the next, turning at 45° where there is room. */
function leg(from: Point, lane: number, to: Point, stub: number) {
  const [out, back] = [Math.abs(lane - from[1]), Math.abs(lane - to[1])];
  const slope = Math.min(1, (to[0] - from[0] - 2 * stub) / (out + back || 1));
  const joins = from[0] + stub + out * slope;
  const leaves = to[0] - stub - back * slope;
  const points: Point[] = [
    from,
    [from[0] + stub, from[1]],
    [joins, lane],
    [leaves, lane],
    [to[0] - stub, to[1]],
    to,
  ];
  const isCramped = leaves - joins < roomForSign && out !== back;
  const turn = out > back ? [points[1], points[2]] : [points[3], points[4]];
  const [a = from, b = to] = isCramped ? turn : [points[2], points[3]];
  return {
    points,
    joins: [joins + cornerRadius, lane] satisfies Point,
    middle: towards(a, b, distance(a, b) / 2),
  };
}

const distance = (a: Point, b: Point) => Math.hypot(b[0] - a[0], b[1] - a[1]);

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function rounded(points: Point[]): string {
  const pieces = points.map((corner, index) => {
    const [previous, next] = [points[index - 1], points[index + 1]];
    if (!previous || !next) return `${previous ? 'L' : 'M'}${corner.join(' ')}`;
    const near = (other: Point) =>
      towards(corner, other, Math.min(cornerRadius, distance(corner, other) / 2)).join(' ');
    return `L${near(previous)}Q${corner.join(' ')} ${near(next)}`;
  });
  return pieces.join('');
}
