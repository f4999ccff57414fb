import { Box, VisuallyHidden } from '@mantine/core';
import { IconBriefcase, IconFlagFilled, IconMapPinFilled } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { CareerRoutes } from '#contract/career-paths.ts';
import { formatList, formatNumber } from '#web/lib/format.ts';
import type { Drawing } from './drawing.ts';
import type { Position } from './keys.ts';
import { useLineName } from './Line.tsx';
import classes from './map.module.css';

interface Props extends Pick<ComponentProps<'button'>, 'onClick' | 'onKeyDown'> {
  journey: CareerRoutes;
  drawing: Drawing;
  station: Drawing['stations'][number];
  position: Position;
}

export function StationButton({ journey, drawing, station, position, ...events }: Props) {
  const { t } = useTranslation();
  const nameOf = useLineName();
  const { id, point, lines } = station;
  const stop = journey.stops.find((one) => one.id === id);
  const [isStart, isTarget] = [station.column === 0, id === journey.targetId];
  const isChosen = id === position.stopId;
  const vacancies = stop?.vacancies?.total ?? 0;
  const side = station.isLabelBefore ? 'above' : 'below';

  return (
    <Box
      component="button"
      type="button"
      className={classes.station}
      __vars={{
        '--along': `${point[0]}px`,
        '--across': `${point[1]}px`,
        '--breadth': `${drawing.breadth}px`,
      }}
      data-stop={id}
      data-label={isStart ? 'start' : isTarget ? 'end' : side}
      data-line={lines.length === 1 && !isStart && !isTarget ? lines[0] : undefined}
      data-interchange={lines.length > 1 || undefined}
      data-faint={!lines.includes(position.line) || undefined}
      aria-current={isChosen ? 'step' : undefined}
      tabIndex={isChosen ? 0 : -1}
      {...events}
    >
      <span className={classes.dot} aria-hidden>
        {stop?.match ? formatNumber(stop.match.score) : '–'}
      </span>
      <span className={classes.label}>
        {(isStart || isTarget) && (
          <span className={classes.terminus}>
            {isStart ? (
              <IconMapPinFilled size={12} aria-hidden />
            ) : (
              <IconFlagFilled size={12} aria-hidden />
            )}
            {t(isStart ? 'routes.youAreHere' : 'routes.destination')}
          </span>
        )}
        <span className={classes.title}>
          <bdi>{stop?.title ?? t('routes.yourSkills')}</bdi>
        </span>
        {stop?.match && (
          <>
            <VisuallyHidden>{t('career.scoreOutOf', { score: stop.match.score })}</VisuallyHidden>
            <span className={classes.fact}>
              {t('routes.missing', { count: stop.missingSkills.length })}
            </span>
          </>
        )}
        {vacancies > 0 && (
          <span className={classes.vacancies}>
            <IconBriefcase size={13} aria-hidden />
            {t('career.vacancies', { count: vacancies })}
          </span>
        )}
        <VisuallyHidden>
          {t('routes.onRoutes', {
            count: lines.length,
            routes: formatList(lines.toSorted((a, b) => a - b).map(nameOf)),
          })}
        </VisuallyHidden>
      </span>
    </Box>
  );
}
