import { isolated } from './isolated.ts';

/**
 * Short facts on one line, without the empty ones. From right to left each is isolated, or the number of
 * "1 day a week" would join the date before it.
 */
export function joinFacts(facts: readonly (string | false | null | undefined)[]): string {
  return facts.flatMap((fact) => (fact ? isolated(fact) : [])).join(' · ');
}
