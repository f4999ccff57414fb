import type { Drawing } from './drawing.ts';
import type { Lines } from './layout.ts';

export interface Position {
  line: number;
  stopId: number;
}

/** Where a key leads: along one's line, or over to the nearest stop of the next. Arrows follow what is on the screen. */
export function positionAfter(
  key: string,
  { line, stopId }: Position,
  { lines, drawing, isMirrored }: { lines: Lines; drawing: Drawing; isMirrored: boolean },
): Position | undefined {
  const ids = lines[line] ?? [];
  if (key === 'Home' || key === 'End')
    return { line, stopId: ids.at(key === 'Home' ? 0 : -1) ?? stopId };
  if (!key.startsWith('Arrow')) return undefined;

  const sideways =
    (Number(key === 'ArrowRight') - Number(key === 'ArrowLeft')) * (isMirrored ? -1 : 1);
  const down = Number(key === 'ArrowDown') - Number(key === 'ArrowUp');
  const [along, across] = drawing.isVertical ? [down, sideways] : [sideways, down];
  if (along !== 0) return { line, stopId: ids[ids.indexOf(stopId) + along] ?? stopId };

  const next = drawing.lanes.indexOf((drawing.lanes[line] ?? 0) + across);
  const column = drawing.stations.find(({ id }) => id === stopId)?.column ?? 0;
  const [nearest] = drawing.stations
    .filter((station) => station.lines.includes(next))
    .toReversed()
    .toSorted((a, b) => Math.abs(a.column - column) - Math.abs(b.column - column));
  return nearest ? { line: next, stopId: nearest.id } : { line, stopId };
}
