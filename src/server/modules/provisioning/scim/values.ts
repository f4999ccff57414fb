import { invalidField, Problem } from '#platform/problem.ts';
import { findAttribute, type Attribute, type ResourceType } from './schema.ts';

export type Value = string | boolean | Resource | Resource[];
export interface Resource {
  [name: string]: Value | undefined;
}

export const scimLimits = {
  text: 1024,
  /** Of the values that are looked up by. */
  key: 256,
  items: 100,
  operations: 1000,
  page: 1000,
  filter: 4000,
  filterDepth: 20,
};

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asText = (value: unknown) => (typeof value === 'string' ? value : undefined);
export const asList = (value: Value | undefined) => (Array.isArray(value) ? value : []);
export const asComplex = (value: Value | undefined): Resource =>
  typeof value === 'object' && !Array.isArray(value) ? value : {};

/** A property of what a provider sent, in whichever case it wrote the name. */
export const property = (object: Record<string, unknown>, name: string) =>
  Object.entries(object).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];

/** Short enough to quote in a refusal. */
export const excerpt = (text: string) => text.slice(0, 200).toWellFormed();

export function checkCharacters(text: string): void {
  if (text.includes('\0') || !text.isWellFormed()) throw new Problem('invalidCharacters');
}

export function parseBody(body: string): Record<string, unknown> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(body.replace(/^\uFEFF/, ''), (name, value: unknown) => {
      if (['__proto__', 'constructor', 'prototype'].includes(name))
        throw new Problem('scimKeyForbidden', { name });
      checkCharacters(name);
      if (typeof value === 'string') checkCharacters(value);
      return value;
    });
  } catch (error) {
    if (error instanceof Problem) throw error;
  }
  if (!isObject(parsed)) throw new Problem('scimBodyInvalid');
  return parsed;
}

/** The attributes that we know, under their proper names. The rest, such as a password, is dropped. */
export function readResource(type: ResourceType, sent: Record<string, unknown>): Resource {
  const resource = readParts(type.attributes, sent);
  for (const { name, required } of type.attributes) {
    if (!required && name !== 'externalId') continue;
    const text = asText(resource[name]) ?? '';
    if (required && !/[\p{L}\p{N}\p{P}\p{S}]/u.test(text)) throw invalidField(name, 'required');
    if (text.length > scimLimits.key) throw invalidField(name, 'tooLong', { max: scimLimits.key });
  }
  return resource;
}

export function readParts(
  attributes: Attribute[] | undefined,
  sent: Record<string, unknown>,
  prefix = '',
) {
  const parts: Resource = {};
  for (const [key, given] of Object.entries(sent)) {
    const attribute = findAttribute(attributes, key);
    const value = attribute && readValue(attribute, given, prefix + attribute.name);
    if (attribute && value !== undefined) parts[attribute.name] = value;
  }
  return parts;
}

/** Checks a value against its attribute. Null, empty text and an empty list all mean that there is none. */
export function readValue(
  attribute: Attribute,
  value: unknown,
  label = attribute.name,
): Value | undefined {
  if (value === undefined || value === null || value === '') return undefined;
  const wrongType = (expected: string) => invalidField(label, 'wrongType', { expected });

  if (attribute.multiValued) {
    const items = readItems(attribute, value).filter((item) =>
      Object.keys(item).some((name) => name !== 'type' && name !== 'primary'),
    );
    return items.length > 0 ? items : undefined;
  }
  if (attribute.type === 'boolean') {
    // Entra ID sends "True" and "False".
    const word = typeof value === 'boolean' ? String(value) : asText(value)?.toLowerCase();
    if (word !== 'true' && word !== 'false') throw wrongType('boolean');
    return word === 'true';
  }
  if (attribute.type === 'string') {
    if (typeof value !== 'string') throw wrongType('string');
    if (value.length > scimLimits.text)
      throw invalidField(label, 'tooLong', { max: scimLimits.text });
    return value;
  }

  const sent = attribute.name === 'manager' ? asManager(value) : value;
  if (!isObject(sent)) throw wrongType('object');
  const parts = readParts(
    attribute.subAttributes,
    sent,
    label.startsWith('urn:') ? '' : `${label}.`,
  );
  return Object.keys(parts).length > 0 ? parts : undefined;
}

/** Entra ID sends a manager as a bare id, or in a list of one. */
function asManager(value: unknown): unknown {
  if (typeof value === 'string') return { value };
  return Array.isArray(value) && value.length <= 1 ? (value[0] ?? {}) : value;
}

/** The items of a list, or a lone item as a list. */
export function readItems(attribute: Attribute, value: unknown): Resource[] {
  const items: unknown[] = [value ?? []].flat();
  if (attribute.name !== 'members' && items.length > scimLimits.items)
    throw invalidField(attribute.name, 'tooMany', { max: scimLimits.items });
  return items.map((item) => {
    if (!isObject(item)) throw invalidField(attribute.name, 'wrongType', { expected: 'object' });
    return readParts(attribute.subAttributes, item, `${attribute.name}.`);
  });
}
