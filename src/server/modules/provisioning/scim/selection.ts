import { stepsOf, type ResourceType } from './schema.ts';
import type { Resource, Value } from './values.ts';

/** Which attributes a caller wants back, from `attributes` and `excludedAttributes`. */
export interface Selection {
  includes(name: string): boolean;
  applyTo(resource: Resource): Resource;
}

export function readSelection(type: ResourceType, query: URLSearchParams): Selection {
  const pathsIn = (name: string) =>
    (query.get(name) ?? '')
      .split(',')
      .filter((path) => path.trim())
      .map((path) => stepsOf(type, path));
  const [wanted, excluded] = [pathsIn('attributes'), pathsIn('excludedattributes')];

  const applyTo = (resource: Resource): Resource => ({
    ...narrow(wanted.length > 0 ? narrow(resource, wanted, true) : resource, excluded, false),
  });
  return { applyTo, includes: (name) => name in applyTo({ [name]: [] }) };
}

/** Keeps only what the paths name, or all but that. */
function narrow(resource: Resource, paths: string[][], keeps: boolean): Resource {
  const entries = Object.entries(resource).flatMap(
    ([name, value]): [string, Value | undefined][] => {
      const below = paths
        .filter(([first]) => first === name.toLowerCase())
        .map((path) => path.slice(1));
      if (below.some((path) => path.length === 0)) return keeps ? [[name, value]] : [];
      if (below.length === 0 || typeof value !== 'object') return keeps ? [] : [[name, value]];
      const inner = (item: Resource) => narrow(item, below, keeps);
      return [[name, Array.isArray(value) ? value.map(inner) : inner(value)]];
    },
  );
  return Object.fromEntries(entries);
}
