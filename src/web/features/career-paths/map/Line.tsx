import { useTranslation } from 'react-i18next';
import classes from './map.module.css';

/** Lines differ by letter and pattern as well as by colour. */
export function useLineName() {
  const { t } = useTranslation();
  const letters = [
    t('routes.letters.first'),
    t('routes.letters.second'),
    t('routes.letters.third'),
  ];
  return (line: number) => letters[line] ?? '';
}

export const LineBadge = ({ line }: { line: number }) => (
  <span className={classes.badge} data-line={line} aria-hidden>
    {useLineName()(line)}
  </span>
);

export const Track = (props: { line: number; path: string; isFaint?: boolean }) => (
  <g className={classes.track} data-line={props.line} data-faint={props.isFaint || undefined}>
    <path className={classes.casing} d={props.path} />
    <path className={classes.rail} d={props.path} />
    <path className={classes.pattern} d={props.path} />
  </g>
);

/** A line as a legend shows it. */
export const LineSample = ({ line }: { line: number }) => (
  <span className={classes.sample}>
    <svg width={58} height={12} aria-hidden>
      <Track line={line} path="M4 6H54" />
    </svg>
    <LineBadge line={line} />
  </span>
);
