import i18next, { t } from 'i18next';
import { useSignedIn } from './session.ts';

/** The browser's regional form of the interface language, if it has one: en-GB and en-US write dates differently. */
const locale = () =>
  navigator.languages.find((tag) => tag.startsWith(`${i18next.language}-`)) ?? i18next.language;

export const formatNumber = (value: number) =>
  value.toLocaleString(locale(), { maximumFractionDigits: 1 });

/** A calendar day is the same day wherever it is read. */
export const formatDay = (day: string) =>
  new Date(day).toLocaleDateString(locale(), { dateStyle: 'medium', timeZone: 'UTC' });

export function formatDuration(minutes: number): string {
  return minutes < 60
    ? t('common.minutes', { minutes })
    : t('common.hours', { hours: formatNumber(minutes / 60) });
}

/** Moments, in the reader's own zone. */
export function useDates() {
  const { user, organisation } = useSignedIn();
  const timeZone = user.timeZone ?? organisation.timeZone;
  return {
    timeZone,
    date: (instant: string) =>
      new Date(instant).toLocaleDateString(locale(), { dateStyle: 'medium', timeZone }),
    dateTime: (instant: string) =>
      new Date(instant).toLocaleString(locale(), {
        dateStyle: 'medium',
        timeStyle: 'short',
        timeZone,
      }),
    /** As `YYYY-MM-DD`, which is how Swedish writes it. */
    today: () => new Date().toLocaleDateString('sv', { timeZone }),
  };
}
