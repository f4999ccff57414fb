import * as fc from 'fast-check';
import { edgeNumbers, edgeTexts, malformed, ordinaryTexts } from './edge-values.ts';

// oxlint-disable-next-line no-underscore-dangle -- It is how Zod lets a library read a schema or a check.
const defOf = (schema) => schema._zod.def;
const fits = (schema) => (value) => schema.safeParse(value).success;
const oneOf = (values) => fc.constantFrom(...values);
const either = (...weighted) =>
  fc.oneof(...weighted.map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** The bound that a check of the schema sets, such as `max_length`. */
function boundOf(schema, kind) {
  const check = defOf(schema)
    .checks?.map(defOf)
    .findLast((one) => one.check === kind);
  return check?.maximum ?? check?.minimum ?? check?.value;
}

/** Three bytes each and all different, so that neither a byte count nor compression hides a length. */
const wideText = (length) =>
  Array.from({ length }, (_, index) =>
    String.fromCodePoint(0x4e00 + ((index * 7919) % 20_000)),
  ).join('');

function edgesOf(schema) {
  if (defOf(schema).type === 'number')
    return [...edgeNumbers, boundOf(schema, 'less_than'), boundOf(schema, 'greater_than')];
  const longest = Math.min(boundOf(schema, 'max_length') ?? 5000, 20_000);
  return [...edgeTexts, 'w'.repeat(longest), wideText(longest)];
}

/**
 * Values that a Zod schema takes, as far as each of its parts can tell. `edge` is how many in ten are at an edge.
 * The rest are ordinary, or what `valuesOf` knows under the field's name.
 */
export function arbitraryOf(schema, name, options) {
  const { edge, valuesOf } = options;
  const def = defOf(schema);
  const inner = (part, partName = name) => arbitraryOf(part, partName, options);

  switch (def.type) {
    case 'object':
      return fc.record(
        Object.fromEntries(Object.entries(def.shape).map(([key, part]) => [key, inner(part, key)])),
        { noNullPrototype: true },
      );
    case 'optional':
    case 'default':
    case 'prefault':
      return either([edge > 0 ? 2 : 6, fc.constant(undefined)], [2, inner(def.innerType)]);
    case 'nullable':
      return either([1, fc.constant(null)], [2, inner(def.innerType)]);
    case 'nonoptional':
      return inner(def.innerType);
    case 'union':
      return fc.oneof(...def.options.map((option) => inner(option)));
    case 'enum':
      return oneOf(Object.values(def.entries));
    case 'literal':
      return oneOf(def.values);
    case 'boolean':
      return fc.boolean();
    case 'array': {
      const minLength = boundOf(schema, 'min_length') ?? 0;
      const most = Math.min(boundOf(schema, 'max_length') ?? 50, 50);
      const item = inner(def.element);
      const repeated = fc
        .tuple(item, oneOf([2, most]))
        .map(([one, length]) => Array.from({ length }, () => one));
      const maxLength = Math.min(minLength + 2, most);
      return either([15, fc.array(item, { minLength, maxLength })], [edge, repeated]);
    }
    case 'record':
      return fc
        .array(fc.tuple(inner(def.keyType), inner(def.valueType)), { maxLength: 3 })
        .map(Object.fromEntries);
    case 'unknown':
      return oneOf([...malformed, ...edgeNumbers, ...ordinaryTexts]);
    case 'pipe':
      if (defOf(def.out).type !== 'transform' && defOf(def.in).type === 'transform')
        return inner(def.out);
      if (defOf(def.in).type !== 'string') return inner(def.in);
      return leaf(schema, def.in, valuesOf(name), edge);
    case 'string':
    case 'number':
      return leaf(schema, schema, valuesOf(name), edge);
    default:
      throw new Error(
        `No values are made yet for a schema of the type ${def.type}, as in ${name}.`,
      );
  }
}

function leaf(schema, base, stored, edge) {
  const { type } = defOf(base);
  const known = [...new Set(stored)]
    .filter((value) => typeof value === type && !/https?:/.test(String(value)))
    .slice(0, 40)
    .filter(fits(schema));
  const usual = type === 'number' ? [1, 2, 3, 5, 30, 2025] : ordinaryTexts;
  const ordinary = known.length > 0 ? known : usual.filter(fits(schema)).slice(0, 5);
  const edges = edgesOf(base).filter(fits(schema));
  const some = (values) => oneOf([values, ordinary, edges, usual].find(({ length }) => length > 0));
  return either([10 - edge, some(ordinary)], [edge, some(edges)]);
}

/** The path of every value inside another. */
const pathsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, part]) => [
        [key],
        ...pathsIn(part).map((path) => [key, ...path]),
      ])
    : [];

function replaced(value, [key, ...rest], replacement) {
  const part = rest.length > 0 ? replaced(value[key], rest, replacement) : replacement;
  return Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part };
}

/** The input with one value, at any depth, replaced by whatever does not belong there. */
export function spoiled(input) {
  const paths = pathsIn(input);
  if (paths.length === 0) return fc.constant(input);
  return fc
    .tuple(oneOf(paths), fc.oneof(oneOf(malformed), oneOf([...edgeTexts, ...edgeNumbers])))
    .map(([path, value]) => replaced(input, path, value));
}
