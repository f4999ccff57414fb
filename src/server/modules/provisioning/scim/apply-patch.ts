import { invalidField, Problem } from '#platform/problem.ts';
import type { Operation } from './operations.ts';
import type { Filter } from './parse-filter.ts';
import { findAttribute, type Attribute, type ResourceType } from './schema.ts';
import {
  asComplex,
  asList,
  excerpt,
  isObject,
  readItems,
  readResource,
  readValue,
  scimLimits,
  type Resource,
} from './values.ts';

/** The resource as the operations leave it. */
export function applyPatch(
  type: ResourceType,
  resource: Resource,
  operations: Operation[],
): Resource {
  if (operations.length > scimLimits.operations)
    throw invalidField('Operations', 'tooMany', { max: scimLimits.operations });
  return readResource(type, operations.reduce(patch, resource));
}

function patch(target: Resource, operation: Operation): Resource {
  const [attribute, ...steps] = operation.steps;
  if (!attribute) return target;
  const { op, value } = operation;
  const current = target[attribute.name];
  const withValue = (next: Resource[string]) => ({ ...target, [attribute.name]: next });

  if (attribute.multiValued) return withValue(patchList(attribute, asList(current), operation));
  if (steps.length > 0) return withValue(patch(asComplex(current), { ...operation, steps }));
  if (op === 'remove') return withValue(undefined);
  // A new manager must not inherit the old one's name.
  if (attribute.type !== 'complex' || attribute.name === 'manager' || !isObject(value))
    return withValue(readValue(attribute, value));
  return withValue(merge(attribute, asComplex(current), value));
}

/** The parts that are not named stay as they are. */
function merge(attribute: Attribute, target: Resource, parts: Record<string, unknown>): Resource {
  return Object.entries(parts).reduce((merged, [name, value]) => {
    const part = findAttribute(attribute.subAttributes, name);
    return part ? patch(merged, { op: 'replace', steps: [part], value }) : merged;
  }, target);
}

const folded = (value: Resource[string]) =>
  typeof value === 'object' ? undefined : value?.toString().toLowerCase();

function patchList(attribute: Attribute, items: Resource[], operation: Operation): Resource[] {
  const { op, filter, value } = operation;
  const steps = operation.steps.slice(1);

  if (!filter && steps.length === 0) {
    const given = readItems(attribute, value);
    if (op === 'replace') return given;
    if (op === 'remove' && (value ?? null) === null) return [];
    const isGiven = (item: Resource) =>
      given.some(
        (other) =>
          folded(other.value) === folded(item.value) && (!other.type || other.type === item.type),
      );
    const others = items.filter((item) => !isGiven(item));
    return op === 'remove' ? others : settled(attribute, [...others, ...given], given);
  }

  const chosen = items.filter((item) => !filter || matches(attribute, item, filter));
  if (op === 'remove' && steps.length === 0) return items.filter((item) => !chosen.includes(item));

  // Entra ID sets `emails[type eq "work"].value` whether or not there is such an item.
  const added = chosen.length === 0 && op !== 'remove' ? [itemFor(attribute, filter)] : [];
  const changed = new Map(
    [...chosen, ...added].map((item) => [
      item,
      steps.length > 0
        ? patch(item, { op, steps, value })
        : { ...item, ...readItems(attribute, value)[0] },
    ]),
  );
  const all = [...items, ...added].map((item) => changed.get(item) ?? item);
  return settled(attribute, all, [...changed.values()]);
}

/** Only one item can be primary. */
function settled({ name }: Attribute, items: Resource[], changed: Resource[]): Resource[] {
  if (items.length > scimLimits.items)
    throw invalidField(name, 'tooMany', { max: scimLimits.items });
  const primary = changed.find((item) => item.primary);
  return items.map((item) =>
    primary && item.primary && item !== primary ? { ...item, primary: false } : item,
  );
}

function itemFor(attribute: Attribute, filter: Filter | undefined): Resource {
  if (!filter) return {};
  if (filter.op === 'eq') return merge(attribute, {}, { [filter.path]: filter.value });
  if (filter.op !== 'and') throw new Problem('scimNoTarget');
  return Object.fromEntries(
    filter.filters.flatMap((part) => Object.entries(itemFor(attribute, part))),
  );
}

function matches(attribute: Attribute, item: Resource, filter: Filter): boolean {
  const holds = (part: Filter) => matches(attribute, item, part);
  if (filter.op === 'and') return filter.filters.every(holds);
  if (filter.op === 'or') return filter.filters.some(holds);
  if (filter.op === 'not') return !holds(filter.filter);

  const part = findAttribute(attribute.subAttributes, filter.path);
  if (!part) throw new Problem('scimPathInvalid', { path: excerpt(filter.path) });
  const [actual, wanted] = [folded(item[part.name]) ?? '', filter.value?.toLowerCase() ?? ''];
  return {
    eq: actual === wanted,
    ne: actual !== wanted,
    co: actual.includes(wanted),
    sw: actual.startsWith(wanted),
    ew: actual.endsWith(wanted),
    gt: actual > wanted,
    ge: actual >= wanted,
    lt: actual < wanted,
    le: actual <= wanted,
    pr: actual !== '',
  }[filter.op];
}
