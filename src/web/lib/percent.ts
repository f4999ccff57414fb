import { locale } from './format.ts';

/** A figure from 0 to 100, with the sign where the reader's language puts it. */
export const formatPercent = (value: number, decimals = 2) =>
  (value / 100).toLocaleString(locale(), { style: 'percent', maximumFractionDigits: decimals });
