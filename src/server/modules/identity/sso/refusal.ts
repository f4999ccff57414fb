import { Problem } from '#platform/problem.ts';
import type { ProblemCode } from '#rules/problems.ts';

/** The cause is for the log and for an administrator's test. Someone who is signing in never sees it. */
export function refusal(code: ProblemCode, cause: string): Problem {
  return Object.assign(new Problem(code), { cause: tidy(cause).slice(0, 1000) });
}

export const causeOf = ({ cause }: Problem) => (typeof cause === 'string' ? cause : '');

/** Text from a provider, in a form that the database can store. */
export const tidy = (text: string) => text.replaceAll('\0', '').toWellFormed().trim();
