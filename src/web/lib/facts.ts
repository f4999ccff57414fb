import i18next from 'i18next';

/**
 * Short facts on one line, without the empty ones. From right to left each is isolated, or the number of
 * "1 day a week" would join the date before it.
 */
export function joinFacts(facts: readonly (string | false | null | undefined)[]): string {
  const isRightToLeft = i18next.dir() === 'rtl';
  return facts
    .filter(Boolean)
    .map((fact) => (isRightToLeft ? `\u2068${fact}\u2069` : fact))
    .join(' · ');
}
