import { t } from 'i18next';
import { recentYears } from '#rules/records.ts';
import type { Choice } from '#web/ui/List.tsx';

/** The year selector, for a list whose endpoint takes `year`. */
export const yearChoice = (thisYear: number): Choice => ({
  name: 'year',
  label: t('records.year'),
  options: [
    ['', t('records.allYears')],
    ...recentYears(thisYear).map((year) => [String(year), String(year)] as const),
  ],
});
