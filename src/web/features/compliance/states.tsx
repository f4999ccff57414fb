import { Badge } from '@mantine/core';
import { t } from 'i18next';
import { requiredOf, type ComplianceState, type StateCounts } from '#rules/compliance.ts';
import { locale } from '#web/lib/format.ts';
import classes from './compliance.module.css';

const colours = {
  on_time: 'green',
  late: 'orange',
  open: 'blue',
  overdue: 'red',
  exempt: 'gray',
  excused: 'gray',
};

export const stateName = (state: ComplianceState) => t(`complianceWords.states.${state}`);

/** For the people who are in none. Exported files keep "No unit", which scripts read. */
export const withoutName = (by: 'unit' | 'group' | 'manager') =>
  t(by === 'unit' ? 'analytics.unnamed.unit' : `complianceWords.without.${by}`);

export const StateBadge = ({ state }: { state: ComplianceState }) => (
  <Badge color={colours[state]}>{stateName(state)}</Badge>
);

export const shareText = (share: number | null) =>
  share?.toLocaleString(locale(), { style: 'percent', minimumFractionDigits: 1 }) ?? '–';

/** The shares of what was required. The same figures always stand beside it. */
export function StateBar({ counts }: { counts: StateCounts }) {
  return (
    <div className={classes.bar} aria-hidden>
      {(['on_time', 'late', 'open', 'overdue'] as const).map(
        (state) =>
          counts[state] > 0 && (
            <span
              key={state}
              className={classes.colour}
              data-state={state}
              style={{ flexGrow: (100 * counts[state]) / requiredOf(counts) }}
            />
          ),
      )}
    </div>
  );
}
