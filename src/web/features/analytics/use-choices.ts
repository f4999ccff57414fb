import { useSearchParams } from 'react-router';
import type { FigureInput } from '#contract/analytics.ts';
import { comparisons, type Days } from '#rules/analytics-periods.ts';
import { withParams, type ParamChanges } from '#web/lib/search-params.ts';

/** A figure whose rows have been asked for, and the line of a panel that it is on. */
export interface Opened extends Pick<FigureInput, 'figure' | 'by' | 'key' | 'unitKey'> {
  period?: Days;
  label?: string;
}

/** The period and the filters, which are kept in the address. */
export function useChoices() {
  const [params, setParams] = useSearchParams();
  const id = (name: string) => Number(params.get(name)) || undefined;
  return {
    days: { from: params.get('from') ?? undefined, to: params.get('to') ?? undefined },
    places: { unitId: id('unitId'), locationId: id('locationId'), groupId: id('groupId') },
    compare: comparisons.find((name) => name === params.get('compare')) ?? 'previous',
    change: (changes: ParamChanges) =>
      setParams(withParams(window.location.search, changes), { preventScrollReset: true }),
  };
}
