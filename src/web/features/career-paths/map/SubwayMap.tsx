import { Text, useDirection } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { useId, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerRoutes } from '#contract/career-paths.ts';
import { linesOf } from '../journey.ts';
import { draw, type Drawing, type Point } from './drawing.ts';
import { positionAfter, type Position } from './keys.ts';
import { LineBadge, Track } from './Line.tsx';
import { StationButton } from './StationButton.tsx';
import classes from './map.module.css';

interface Props {
  journey: CareerRoutes;
  position: Position;
  onMove: (position: Position) => void;
  /** A stop was pressed, and not only passed with the arrow keys. */
  onOpen: () => void;
}

export function SubwayMap({ journey, position, onMove, onOpen }: Props) {
  const { t } = useTranslation();
  const { ref, width } = useElementSize<HTMLFieldSetElement>();
  const isMirrored = useDirection().dir === 'rtl';
  const hintId = useId();
  const lines = linesOf(journey);
  const drawing = draw(lines, width);
  const { isVertical, height, tracks } = drawing;

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const next = positionAfter(event.key, position, { lines, drawing, isMirrored });
    if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onMove(next);
    event.currentTarget.parentElement
      ?.querySelector<HTMLElement>(`[data-stop="${next.stopId}"]`)
      ?.focus();
  }

  const chosenLast = [...tracks.entries()].toSorted(
    ([a], [b]) => Number(a === position.line) - Number(b === position.line),
  );
  return (
    <>
      <fieldset
        ref={ref}
        className={classes.map}
        data-vertical={isVertical || undefined}
        style={{ height: width > 0 ? height : undefined }}
        aria-label={t('routes.map')}
        aria-describedby={hintId}
      >
        {width > 0 && (
          <>
            <svg width={width} height={height} className="directional" aria-hidden>
              {chosenLast.map(([line, { path }]) => (
                <Track key={line} line={line} path={path} isFaint={line !== position.line} />
              ))}
            </svg>
            <Signs journey={journey} drawing={drawing} chosen={position.line} />
            {drawing.stations.map((station) => (
              <StationButton
                key={station.id}
                journey={journey}
                drawing={drawing}
                station={station}
                position={position}
                onKeyDown={onKeyDown}
                onClick={() => {
                  const isOnLine = station.lines.includes(position.line);
                  const line = isOnLine ? position.line : Math.min(...station.lines);
                  onMove({ line, stopId: station.id });
                  onOpen();
                }}
              />
            ))}
          </>
        )}
      </fieldset>
      <Text id={hintId} size="xs" c="dimmed" ta="center" mt="xs">
        {t('routes.legend')}{' '}
        <span className={classes.keys}>
          {t(isVertical ? 'routes.keysVertical' : 'routes.keys')}
        </span>
      </Text>
    </>
  );
}

/** Each line's letter, and on the chosen line the size of each step. */
function Signs(props: { journey: CareerRoutes; drawing: Drawing; chosen: number }) {
  const { t } = useTranslation();
  const { isVertical, tracks } = props.drawing;
  const at = ([along, across]: Point) =>
    isVertical
      ? { insetInlineStart: across, top: along }
      : { insetInlineStart: along, top: across };

  return tracks.flatMap(({ legs }, line) => {
    const ownLeg = legs.find(({ isShared }) => !isShared);
    if (isVertical || line !== props.chosen)
      return ownLeg ? (
        <span
          key={line}
          className={classes.sign}
          style={at(isVertical ? ownLeg.joins : ownLeg.middle)}
        >
          <LineBadge line={line} />
        </span>
      ) : (
        []
      );
    return legs.map(({ middle }, index) => (
      <span key={`${line} ${index}`} className={classes.sign} style={at(middle)} aria-hidden>
        <span className={classes.step} data-line={line}>
          <LineBadge line={line} />
          {t('routes.stepSkills', {
            count: props.journey.routes[line]?.steps[index]?.gap.skillIds.length ?? 0,
          })}
        </span>
      </span>
    ));
  });
}
