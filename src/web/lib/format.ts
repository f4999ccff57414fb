import i18next, { t } from 'i18next';
import { formatByPattern, type DateFormat } from '#rules/dates.ts';
import { baseOf, sourceLanguage } from '#rules/languages.ts';
import { isolated } from './isolated.ts';
import { queryClient } from './queries.ts';
import { sessionQuery, useSignedIn } from './session.ts';

const session = () => queryClient.getQueryData(sessionQuery.queryKey);

/** The browser's regional form of the interface language, such as de-CH, unless the language that someone chose names a region itself. */
export function locale(): string {
  const { language } = i18next;
  const isOpen = language === sourceLanguage ? !session()?.user?.language : !language.includes('-');
  const isRegional = (tag: string) => tag.startsWith(`${baseOf(language)}-`);
  return (isOpen && navigator.languages.find(isRegional)) || language;
}

function chosenFormat(): DateFormat {
  return session()?.user?.dateFormat ?? session()?.organisation?.dateFormat ?? 'regional';
}

export const formatNumber = (value: number, decimals = 1) =>
  value.toLocaleString(locale(), { maximumFractionDigits: decimals });

function formatDate(at: string, timeZone: string, format = chosenFormat()): string {
  return format === 'regional'
    ? new Date(at).toLocaleDateString(locale(), { dateStyle: 'medium', timeZone })
    : formatByPattern(new Date(at), format, locale(), timeZone);
}

export const formatList = (items: string[], type: Intl.ListFormatType = 'conjunction') =>
  new Intl.ListFormat(locale(), { type }).format(items.map(isolated));

/** A calendar day is the same day wherever it is read. */
export const formatDay = (day: string) => formatDate(day, 'UTC');

export const formatMonth = (day: string) =>
  formatByPattern(new Date(day), 'MMM YYYY', locale(), 'UTC');

/** A format, shown by a day that tells it from the others. */
export function dateFormatName(format: DateFormat): string {
  const example = formatDate(`${new Date().getFullYear()}-12-31`, 'UTC', format);
  return format === 'regional' ? t('common.regionalDates', { example }) : example;
}

export function formatDuration(minutes: number): string {
  return minutes < 60
    ? t('common.minutes', { minutes })
    : t('common.hours', { hours: formatNumber(minutes / 60) });
}

export const languageName = (tag: string) =>
  new Intl.DisplayNames(locale(), { type: 'language' }).of(tag) ?? tag;

/** For a select, in the reader's order. */
export const languageOptions = (tags: readonly string[]) =>
  tags
    .map((value) => ({ value, label: languageName(value) }))
    .toSorted((a, b) => a.label.localeCompare(b.label, locale()));

/** Moments, in the reader's own zone. */
export function useDates() {
  const { user, organisation } = useSignedIn();
  const timeZone = user.timeZone ?? organisation.timeZone;
  const format = chosenFormat();
  return {
    timeZone,
    date: (instant: string) => formatDate(instant, timeZone),
    dateTime: (instant: string) =>
      format === 'regional'
        ? new Date(instant).toLocaleString(locale(), {
            dateStyle: 'medium',
            timeStyle: 'short',
            timeZone,
          })
        : formatByPattern(new Date(instant), `${format}, hh:mmA z`, locale(), timeZone),
    /** As `YYYY-MM-DD`, which is how Swedish writes it. */
    today: () => new Date().toLocaleDateString('sv', { timeZone }),
  };
}
