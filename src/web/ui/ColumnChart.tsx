import { Group, Text, Tooltip } from '@mantine/core';
import classes from './ColumnChart.module.css';

interface ChartColumn {
  label: string;
  /** Null leaves a gap. */
  value: number | null;
  compared: number | null;
  /** Shown while the pointer is on it. */
  tip: string;
  onOpen: () => void;
}

interface Props {
  /** Stands for the whole picture with a screen reader. Offer the same numbers as a table too. */
  description: string;
  columns: ChartColumn[];
  /** What the columns are, and the dashed line if there is one. */
  legend: [string, string | undefined];
  format: (value: number) => string;
  /** The top of the scale, where it is fixed. */
  most?: number;
}

const gridLines = 4;
const labelsAtMost = 6;

/** The lowest round number that is at least this, and whose quarters are whole. */
function roundTop(highest: number): number {
  const least = Math.max(highest / gridLines, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].map((factor) => factor * power);
  return gridLines * (steps.find((step) => step >= least && Number.isInteger(step)) ?? least);
}

/** Columns over time, with an earlier period as a dashed line. */
export function ColumnChart({ description, columns, legend, format, most }: Props) {
  const top =
    most ??
    roundTop(Math.max(...columns.flatMap(({ value, compared }) => [value ?? 0, compared ?? 0])));
  const height = (value: number) => (value / top) * 100;
  const labelEvery = Math.ceil(columns.length / labelsAtMost);
  const line = columns
    .map(({ compared }, index) => {
      if (compared === null) return '';
      const isJoined = typeof columns[index - 1]?.compared === 'number';
      return `${isJoined ? 'L' : 'M'}${index + 0.5} ${100 - height(compared)} h0`;
    })
    .join('');

  return (
    <figure className={classes.figure} aria-label={description}>
      <div className={classes.chart} aria-hidden>
        <div className={classes.scale}>
          {Array.from({ length: gridLines + 1 }, (_, step) => (
            <span key={step}>{format((top * (gridLines - step)) / gridLines)}</span>
          ))}
        </div>
        <div className={classes.plot}>
          {columns.map(({ value, tip, onOpen }) => (
            <Tooltip
              withinPortal={false}
              floatingStrategy="fixed"
              key={tip}
              label={tip}
              style={{ whiteSpace: 'pre-line' }}
            >
              <div className={classes.slot} onClick={onOpen} role="presentation">
                {value !== null && value > 0 && <span style={{ blockSize: `${height(value)}%` }} />}
              </div>
            </Tooltip>
          ))}
          <svg
            className={classes.line}
            viewBox={`0 0 ${columns.length} 100`}
            preserveAspectRatio="none"
          >
            <path d={line} />
          </svg>
        </div>
        <div className={classes.labels}>
          {columns.map(({ label, tip }, index) => (
            <span key={tip}>{index % labelEvery === 0 && label}</span>
          ))}
        </div>
      </div>
      <Group component="figcaption" gap="md" mt="sm" style={{ rowGap: 2 }}>
        <Text size="xs" c="dimmed">
          <span className={classes.columnKey} />
          {legend[0]}
        </Text>
        {legend[1] && (
          <Text size="xs" c="dimmed">
            <span className={classes.lineKey} />
            {legend[1]}
          </Text>
        )}
      </Group>
    </figure>
  );
}
