import { useState } from 'react';
import { useSearchParams } from 'react-router';
import type { CareerRoutes } from '#contract/career-paths.ts';
import type { Position } from './map/keys.ts';
import type { Lines } from './map/layout.ts';

/** Someone with no role starts from their skills, at a station whose id no role has. */
export const linesOf = ({ startId, routes }: CareerRoutes): Lines =>
  routes.map(({ steps }) => [startId ?? 0, ...steps.map(({ roleId }) => roleId)]);

/** The chosen route and stop. They are copied to the address, so that Back returns to them. */
export function usePosition(lines: Lines): [Position, (position: Position) => void] {
  const [params, setParams] = useSearchParams();
  const [wanted, setWanted] = useState({
    line: Number(params.get('route')) - 1,
    stopId: Number(params.get('stop') ?? -1),
  });
  const line = lines[wanted.line] ? wanted.line : 0;
  const ids = lines[line] ?? [];

  function move(position: Position) {
    setWanted(position);
    setParams(
      { route: String(position.line + 1), stop: String(position.stopId) },
      { replace: true, preventScrollReset: true },
    );
  }
  return [{ line, stopId: ids.includes(wanted.stopId) ? wanted.stopId : (ids[1] ?? 0) }, move];
}
