import type { Mark } from './results.ts';

const tokenPattern = /"[^"]*"|<>|\d+\s*\*|[&|~(){},=]|[^\s&|~(){},=<>"*]+/g;

function lessonStatus({ completion, success }: Mark): string {
  if (success !== 'unknown') return success;
  return completion === 'unknown' ? 'not attempted' : completion;
}

/**
 * Whether an item of SCORM 1.2 is open, by its AICC script, such as `intro & (a | b = "passed")` or `2*{a, b, c}`.
 * An item that the course does not have counts as done, so that a mistake in the script locks nobody out.
 */
export function meetsPrerequisites(script: string, markOf: (id: string) => Mark | undefined) {
  const tokens = script.match(tokenPattern) ?? [];
  let at = 0;
  const take = (token: string) => tokens[at] === token && ++at > 0;

  function either(): boolean {
    let value = both();
    while (take('|')) value = both() || value;
    return value;
  }

  function both(): boolean {
    let value = single();
    while (take('&')) value = single() && value;
    return value;
  }

  function set(needed?: number): boolean {
    const values = [either()];
    while (take(',')) values.push(either());
    take('}');
    return values.filter(Boolean).length >= (needed ?? values.length);
  }

  function single(): boolean {
    const token = tokens[at++] ?? '';
    if (token === '~') return !single();
    if (token === '{') return set();
    if (token.endsWith('*') && take('{')) return set(Number.parseInt(token));
    if (token === '(') {
      const value = either();
      take(')');
      return value;
    }

    const mark = markOf(token);
    const status = mark && lessonStatus(mark);
    const isEqual = take('=');
    if (!isEqual && !take('<>')) return !status || status === 'completed' || status === 'passed';
    const wanted = (tokens[at++] ?? '').replaceAll('"', '').toLowerCase();
    // The first letter of a status stands for it.
    return !status || (status[0] === wanted[0]) === isEqual;
  }

  return either();
}
