import { invalidField, Problem } from '#platform/problem.ts';
import { parseFilter, type Filter } from './parse-filter.ts';
import { findAttribute, stepsOf, type Attribute, type ResourceType } from './schema.ts';
import { asText, excerpt, isObject, property } from './values.ts';

const verbs = ['add', 'replace', 'remove'] as const;

export interface Operation {
  op: (typeof verbs)[number];
  /** From the resource down to the attribute. */
  steps: Attribute[];
  /** Chooses among the items of the step that is a list. */
  filter?: Filter;
  value: unknown;
}

/** Standard, but read-only or not kept. Refusing these would also refuse a deactivation that came with them. */
const passedOver = new Set(['id', 'schemas', 'meta', 'password', 'groups', 'x509certificates']);

/** The operations of a PATCH, each with a path: one that has none becomes one for each key of its value. */
export function readOperations(type: ResourceType, body: Record<string, unknown>): Operation[] {
  const operations = property(body, 'Operations');
  if (!Array.isArray(operations) || operations.length === 0)
    throw invalidField('Operations', 'required');

  return operations.flatMap((sent: unknown) => {
    if (!isObject(sent)) throw invalidField('Operations', 'wrongType', { expected: 'object' });
    const op = verbs.find((verb) => verb === asText(property(sent, 'op'))?.toLowerCase());
    if (!op) throw invalidField('op', 'notAnOption', { options: verbs.join(', ') });
    const [path, value] = [property(sent, 'path') ?? '', property(sent, 'value')];
    if (typeof path !== 'string') throw invalidField('path', 'wrongType', { expected: 'string' });
    if (op !== 'remove' && value === undefined) throw invalidField('value', 'required');

    const at = ([key, item]: [string, unknown]) => {
      const target = readPath(type, key);
      return target ? [{ op, ...target, value: item }] : [];
    };
    if (path) return at([path, value]);
    if (op === 'remove') throw new Problem('scimNoTarget');
    if (!isObject(value)) throw invalidField('value', 'wrongType', { expected: 'object' });
    return Object.entries(value).flatMap(at);
  });
}

function readPath(type: ResourceType, path: string) {
  const [open, close] = [path.indexOf('['), path.lastIndexOf(']')];
  const hasFilter = open >= 0 && close > open;
  const names = stepsOf(type, hasFilter ? path.slice(0, open) + path.slice(close + 1) : path);
  const [first = ''] = names;
  const isOtherExtension = first.startsWith('urn:') && !findAttribute(type.attributes, first);
  if (passedOver.has(first) || isOtherExtension) return undefined;

  const invalid = () => new Problem('scimPathInvalid', { path: excerpt(path) });
  const steps: Attribute[] = [];
  for (const name of names) {
    const attribute = findAttribute(
      steps.length > 0 ? steps.at(-1)?.subAttributes : type.attributes,
      name,
    );
    if (!attribute) throw invalid();
    steps.push(attribute);
  }
  if (hasFilter && !steps[0]?.multiValued) throw invalid();
  return { steps, filter: hasFilter ? parseFilter(path.slice(open + 1, close)) : undefined };
}
