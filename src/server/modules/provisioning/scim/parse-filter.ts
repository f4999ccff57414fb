import { Problem } from '#platform/problem.ts';
import { checkCharacters, scimLimits } from './values.ts';

const operators = ['eq', 'ne', 'co', 'sw', 'ew', 'gt', 'ge', 'lt', 'le', 'pr'] as const;

export interface Comparison {
  op: (typeof operators)[number];
  path: string;
  /** As text, whatever its type. Null for `pr` and for `null`. */
  value: string | null;
}

export type Filter =
  | Comparison
  | { op: 'and'; filters: Filter[] }
  | { op: 'or'; filters: Filter[] }
  | { op: 'not'; filter: Filter };

/** Reads a filter of RFC 7644. Brackets are resolved: `emails[type eq "work"]` compares `emails.type`. */
export function parseFilter(text: string): Filter {
  if (text.length > scimLimits.filter) throw new Problem('scimFilterTooLarge');
  checkCharacters(text);
  const tokens = [...text.matchAll(/"(?:[^"\\]|\\.)*"|[^\s"()[\]]+|\S/g)];
  let next = 0;

  const peek = () => tokens[next]?.[0] ?? '';
  const fault = () =>
    new Problem('scimFilterInvalid', { position: (tokens[next]?.index ?? text.length) + 1 });
  function accept(word: string): boolean {
    const isThere = peek().toLowerCase() === word;
    if (isThere) next += 1;
    return isThere;
  }

  function either(prefix: string, depth: number): Filter {
    if (depth > scimLimits.filterDepth) throw new Problem('scimFilterTooLarge');
    return joined('or', () => joined('and', () => term(prefix, depth)));
  }

  function joined(op: 'and' | 'or', part: () => Filter): Filter {
    const first = part();
    const filters = [first];
    while (accept(op)) filters.push(part());
    return filters.length > 1 ? { op, filters } : first;
  }

  function closedBy(bracket: string, prefix: string, depth: number): Filter {
    const filter = either(prefix, depth + 1);
    if (!accept(bracket)) throw fault();
    return filter;
  }

  function term(prefix: string, depth: number): Filter {
    const isNegated = accept('not');
    if (accept('(')) {
      const filter = closedBy(')', prefix, depth);
      return isNegated ? { op: 'not', filter } : filter;
    }
    if (isNegated || !/^[a-z][\w:.$-]*$/i.test(peek())) throw fault();
    const path = prefix + take();
    if (!accept('[')) return comparison(path);

    const filter = closedBy(']', `${path}.`, depth);
    // Beyond the standard, Entra ID writes `emails[type eq "work"].value eq "…"`.
    return peek().startsWith('.')
      ? { op: 'and', filters: [filter, comparison(path + take())] }
      : filter;
  }

  function take(): string {
    const token = peek();
    next += 1;
    return token;
  }

  function comparison(path: string): Comparison {
    const op = operators.find(accept);
    if (!op) throw fault();
    if (op === 'pr' || accept('null')) return { op, path, value: null };
    if (/^(true|false|-?\d+(\.\d+)?)$/i.test(peek())) return { op, path, value: take() };

    const value = unquote(peek());
    if (value === undefined) throw fault();
    checkCharacters(value);
    next += 1;
    return { op, path, value };
  }

  const filter = either('', 0);
  if (next < tokens.length) throw fault();
  return filter;
}

function unquote(token: string): string | undefined {
  if (!/^".*"$/s.test(token)) return undefined;
  try {
    return String(JSON.parse(token));
  } catch {
    // Some providers do not escape the backslash of DOMAIN\user.
    return token.slice(1, -1);
  }
}
