import { isDeepStrictEqual } from 'node:util';

/** Whether a caller sends the value or receives it. */
type Side = 'input' | 'output';

/** What would break a program that was written against the earlier OpenAPI document. Each line names its operation. */
export function breakingChanges(earlier, later): string[] {
  const now = operationsOf(later);
  return [...operationsOf(earlier)].flatMap(([name, operation]) => {
    const changes = now.has(name)
      ? compareOperations(operation, now.get(name), [earlier, later])
      : ['was removed'];
    return [...new Set(changes)].map((change) => `${name}: ${change}`);
  });
}

/** The name of a path's parameter is no part of a request, so it is known by its place. */
function operationsOf({ paths }) {
  const operations = new Map();
  for (const [path, methods] of Object.entries(paths))
    for (const [method, operation] of Object.entries(methods)) {
      const inPath = path.match(/(?<=\{)\w+/g) ?? [];
      const parameters = new Map(
        (operation.parameters ?? []).map((parameter) => [
          `${parameter.in} ${parameter.in === 'path' ? inPath.indexOf(parameter.name) + 1 : parameter.name}`,
          parameter,
        ]),
      );
      const name = `${method.toUpperCase()} ${path.replaceAll(/\{\w+\}/g, '{}')}`;
      operations.set(name, { ...operation, parameters });
    }
  return operations;
}

function* compareOperations(before, after, documents) {
  function* compare(side: Side, at: string, ...schemas) {
    const roots = schemas.map((schema, index) => ({ ...documents[index], ...schema }));
    yield* compareSchemas({ side, roots, open: [] }, at, ...schemas);
  }
  function* compareContent(side: Side, at: string, old = {}, now = {}) {
    for (const [type, { schema = {} }] of Object.entries(old))
      if (now[type]) yield* compare(side, at, schema, now[type].schema ?? {});
      else yield `${at} is no longer ${type}`;
  }

  if (before.operationId !== after.operationId) yield 'has another operationId';
  const isStillTaken = (way) => after.security.some((other) => isDeepStrictEqual(way, other));
  if (
    after.security.length > 0 &&
    !(before.security.length > 0 && before.security.every(isStillTaken))
  )
    yield 'no longer takes every way of signing in that it took';

  for (const [name, { schema }] of before.parameters)
    if (after.parameters.has(name))
      yield* compare('input', name, schema, after.parameters.get(name).schema);
    else yield `${name} was removed`;
  for (const [name, { required }] of after.parameters)
    if (required && !before.parameters.get(name)?.required) yield `${name} is now required`;

  const noBody = { 'application/json': { schema: { type: 'object' } } };
  if (before.requestBody || after.requestBody)
    yield* compareContent(
      'input',
      'body',
      before.requestBody?.content ?? noBody,
      after.requestBody?.content,
    );

  for (const [status, { content }] of Object.entries(before.responses))
    if (after.responses[status])
      yield* compareContent(
        'output',
        `response ${status}`,
        content,
        after.responses[status].content,
      );
    else yield `no longer answers ${status}`;
}

/** A schema as the list of plain forms that it allows, each with one type or none. */
function formsOf(schema, root) {
  if (typeof schema !== 'object') return schema ? [{}] : [];
  if (schema.$ref) {
    const steps = schema.$ref.split('/').slice(1);
    return formsOf(steps.reduce((part, step) => part?.[step], root) ?? {}, root);
  }
  const { anyOf, oneOf, allOf, ...own } = schema;
  if (allOf) {
    const parts = [own, ...allOf.flatMap((part) => formsOf(part, root))];
    const properties = Object.assign({}, ...parts.map((part) => part.properties));
    const required = parts.flatMap((part) => part.required ?? []);
    return [Object.assign({}, ...parts, { properties, required })];
  }
  if (anyOf ?? oneOf)
    return (anyOf ?? oneOf)
      .flatMap((form) => formsOf(form, root))
      .map((form) => ({ ...own, ...form }));
  const values = 'const' in own ? [own.const] : own.enum;
  // Each value is a form of its own, so that an enum and a union of constants compare equal.
  return [own.type]
    .flat()
    .flatMap((type) =>
      values ? values.map((value) => ({ type, value, default: own.default })) : [{ ...own, type }],
    );
}

const isWithin = ({ type }, wider) =>
  !wider.type || wider.type === type || (type === 'integer' && wider.type === 'number');

function* compareSchemas(scope, at: string, before, after) {
  // A schema can refer to itself.
  if (scope.open.some(([old, now]) => old === before && now === after)) return;
  const inner = { ...scope, open: [...scope.open, [before, after]] };
  const [old, now] = [formsOf(before, scope.roots[0]), formsOf(after, scope.roots[1])];
  const isInput = scope.side === 'input';

  if (!isInput)
    for (const form of now.filter((each) => !old.some((known) => isWithin(each, known))))
      yield `${at} can now be ${form.type ?? 'anything'}`;

  for (const form of old) {
    const isListed = 'value' in form;
    const matches = now
      .filter((other) => (isInput ? isWithin(form, other) : isWithin(other, form)))
      .filter((other) => !('value' in other) || (isListed ? other.value === form.value : !isInput));
    const [fewest] = matches
      .map((other) => [...compareForms(inner, at, form, other)])
      .toSorted((a, b) => a.length - b.length);
    if (fewest) yield* fewest;
    else if (isListed) yield `${at} has lost the value ${form.value}`;
    else if (isInput) yield `${at} no longer takes every ${form.type ?? 'value'}`;
    // A response that is never null any more breaks nobody.
    else if (form.type !== 'null') yield `${at} is no longer ${form.type}`;
  }
}

const lowerBounds = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const upperBounds = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

function* compareForms(scope, at: string, before, after) {
  if (scope.side === 'input') {
    for (const bound of lowerBounds)
      if (after[bound] > (before[bound] ?? -Infinity)) yield `${at} has a higher ${bound}`;
    for (const bound of upperBounds)
      if (after[bound] < (before[bound] ?? Infinity)) yield `${at} has a lower ${bound}`;
    for (const rule of ['pattern', 'format', 'multipleOf'])
      if (rule in after && after[rule] !== before[rule]) yield `${at} has a new ${rule}`;
    for (const name of after.required ?? [])
      if (!before.required?.includes(name)) yield `${at}.${name} is now required`;
  } else {
    if (before.format && before.format !== after.format) yield `${at} has another format`;
    for (const name of before.required ?? [])
      if (after.properties?.[name] && !after.required?.includes(name))
        yield `${at}.${name} can now be missing`;
  }

  for (const [name, schema] of Object.entries(before.properties ?? {}))
    if (after.properties?.[name])
      yield* compareSchemas(scope, `${at}.${name}`, schema, after.properties[name]);
    else yield `${at}.${name} was removed`;
  for (const [index, schema] of (before.prefixItems ?? []).entries())
    yield* compareSchemas(scope, `${at}[${index}]`, schema, after.prefixItems?.[index] ?? false);
  for (const [key, mark] of [
    ['items', '[]'],
    ['additionalProperties', '.*'],
    ['propertyNames', ' key'],
  ])
    if (key in before || key in after)
      yield* compareSchemas(scope, at + mark, before[key] ?? true, after[key] ?? true);
}
