import { t } from 'i18next';
import type { OpportunitySummary } from '#contract/opportunities.ts';
import type { FacetName } from '#rules/career-search.ts';
import { matchLevels } from '#rules/match.ts';
import { zoneName } from '#rules/time-zones.ts';
import { useMatchLabel } from '#web/entities/match/MatchBadge.tsx';
import { formatDay, formatList, languageName } from '#web/lib/format.ts';

/** An address can name a language that is no language. */
function languageOrCode(code: string): string {
  return /^[a-z]{2,3}$/.test(code) ? languageName(code) : code;
}

/** The words for one value of a filter. */
export function useOptionLabel() {
  const matchLabel = useMatchLabel();
  return (facet: FacetName, { value, label }: { value: string; label?: string | null }): string => {
    if (label) return label;
    const band = facet === 'scoreRange' && matchLevels.find((level) => level === value);
    if (band) return t(`finder.bands.${band}`, { label: matchLabel(band) });
    if (facet === 'languages') return languageOrCode(value);
    if (facet === 'timezone') return zoneName(value);
    if (facet === 'jobFamily') return value.replaceAll(';', ',');
    return /^\d+$/.test(value)
      ? t('finder.gone')
      : t(`finder.values.${facet}.${value}`, { defaultValue: value });
  };
}

export function periodOf({
  startDate,
  endDate,
}: Pick<OpportunitySummary, 'startDate' | 'endDate'>): string | null {
  const [start, end] = [startDate && formatDay(startDate), endDate && formatDay(endDate)];
  if (start && end) return t('opportunity.period', { start, end });
  if (start) return t('opportunity.from', { start });
  return end && t('opportunity.until', { end });
}

export function openingsOf({ maxPositions, placesTaken }: OpportunitySummary): string {
  if (maxPositions === null) return t('opportunity.openToAll');
  const count = maxPositions - placesTaken;
  return count > 0 ? t('opportunity.openings', { count }) : t('opportunity.full');
}

export const namesOf = (list: { name: string }[]) => formatList(list.map(({ name }) => name));
