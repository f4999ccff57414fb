import { z } from 'zod';

type Schema = z.core.JSONSchema._JSONSchema;
const schema = z.custom<Schema>();
const content = z.record(z.string(), z.object({ schema: schema.optional() }));

const description = z.object({
  paths: z.record(
    z.string(),
    z.record(
      z.string(),
      z.object({
        operationId: z.string(),
        summary: z.string(),
        tags: z.tuple([z.string()]),
        security: z.array(z.object({ token: z.array(z.string()).optional() })),
        'x-access': z.union([z.enum(['public', 'signed-in']), z.array(z.string())]),
        'x-feature': z.string(),
        parameters: z.array(
          z.object({ name: z.string(), in: z.string(), required: z.boolean(), schema }),
        ),
        requestBody: z.object({ content }).optional(),
        responses: z.record(z.string(), z.object({ content: content.optional() })),
      }),
    ),
  ),
});

/** The operations of our own OpenAPI description. */
export const readOperations = (openApi: unknown) =>
  Object.entries(description.parse(openApi).paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
      area: operation.tags[0],
      scope: operation.security.find(({ token }) => token)?.token?.[0],
    })),
  );
export type Operation = ReturnType<typeof readOperations>[number];

export function matches({ operationId, method, path, summary }: Operation, search: string) {
  const text = `${operationId} ${method} ${path} ${summary}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

const partsOf = (one: Schema | undefined): z.core.JSONSchema.JSONSchema[] =>
  typeof one === 'object' ? ((one.anyOf ?? one.oneOf ?? one.allOf)?.flatMap(partsOf) ?? [one]) : [];

const itemsOf = ({ items }: z.core.JSONSchema.JSONSchema) =>
  Array.isArray(items) ? undefined : items;

/** In TypeScript's notation, which is shorter than any words. */
function typeOf(one: Schema | undefined): string {
  const names = partsOf(one).flatMap((part) => {
    if (part.const !== undefined) return JSON.stringify(part.const);
    if (part.enum) return part.enum.map((value) => JSON.stringify(value));
    if (part.type !== 'array') return part.format ?? part.type ?? 'any';
    const item = typeOf(itemsOf(part));
    return item.includes('|') ? `(${item})[]` : `${item}[]`;
  });
  return [...new Set(names)].join(' | ') || 'any';
}

const limitNames = [
  'default',
  'minimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
] as const;

/** Under their names in JSON Schema, without the bounds that every integer has. */
const limitsOf = (one: Schema) =>
  partsOf(one).flatMap((part) =>
    limitNames
      .filter((name) => part[name] !== undefined)
      .filter((name) => Math.abs(Number(part[name])) !== Number.MAX_SAFE_INTEGER)
      .map((name) => `${name}: ${JSON.stringify(part[name])}`),
  );

export interface Field {
  name: string;
  type: string;
  isRequired: boolean;
  limits: string[];
  children: Field[];
}

export const fieldOf = (name: string, one: Schema, isRequired: boolean): Field => ({
  name,
  type: typeOf(one),
  isRequired,
  limits: limitsOf(one),
  children: fieldsOf(one),
});

/** The fields of an object, or of a list's items. Those of several variants are merged, and are required only if all have them. */
export function fieldsOf(one: Schema | undefined): Field[] {
  const objects = partsOf(one)
    .flatMap((part) => (part.type === 'array' ? partsOf(itemsOf(part)) : [part]))
    .filter(({ properties }) => properties);
  const names = new Set(objects.flatMap(({ properties = {} }) => Object.keys(properties)));
  return [...names].map((name) => {
    const variants = objects
      .map(({ properties }) => properties?.[name])
      .filter((variant) => variant !== undefined);
    const [first = true] = variants;
    const isRequired = objects.every(({ required }) => required?.includes(name));
    const merged = variants.length > 1 ? { anyOf: variants.flatMap(partsOf) } : first;
    return fieldOf(name, merged, isRequired);
  });
}

const formatExamples: Record<string, string | undefined> = {
  date: '2030-01-31',
  'date-time': '2030-01-31T09:00:00Z',
  email: 'name@example.com',
};

/** The least that has the right shape. */
function placeholderOf(one: Schema | undefined): unknown {
  const [part = {}] = partsOf(one);
  if (part.const !== undefined) return part.const;
  if (part.enum) return part.enum[0];
  if (part.type === 'array') return [placeholderOf(itemsOf(part))];
  if (part.type === 'integer' || part.type === 'number') return Math.max(1, part.minimum ?? 1);
  if (part.type === 'boolean') return false;
  if (part.type !== 'object') return formatExamples[part.format ?? ''] ?? 'text';
  return Object.fromEntries(
    (part.required ?? []).map((name) => [name, placeholderOf(part.properties?.[name])]),
  );
}

/** A command with the required fields, whose values are placeholders. */
export function curlOf(operation: Operation, origin: string): string {
  const { method, parameters, requestBody, scope, security } = operation;
  let { path } = operation;
  const query = new URLSearchParams();
  for (const { name, in: place, required, schema: one } of parameters) {
    const value = String(placeholderOf(one));
    if (place === 'path') path = path.replace(`{${name}}`, value);
    else if (required) query.set(name, value);
  }

  const [[type, body] = []] = Object.entries(requestBody?.content ?? {});
  const needsSession = !scope && security.length > 0;
  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}'${origin}${path}${query.size > 0 ? `?${query}` : ''}'`,
    scope && '-H "Authorization: Bearer $TRELLIS_TOKEN"',
    needsSession && '-b cookies',
    needsSession && method !== 'GET' && '-H "X-CSRF-Token: $CSRF_TOKEN"',
    type && `-H 'Content-Type: ${type}'`,
    body &&
      (body.schema ? `-d '${JSON.stringify(placeholderOf(body.schema))}'` : '--data-binary @file'),
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}
