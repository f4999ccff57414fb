// A block stores its facts as four columns. A column has as many planes of bytes as its largest number needs, lowest byte first,
// and people are stored as steps from the one before. So a fact takes about five bytes, in the database and in memory alike.

/** A fact is four whole numbers. The columns are equally long, and in the order of `person`. */
export interface Facts {
  person: Int32Array;
  item: Int32Array;
  kind: Int32Array;
  value: Int32Array;
}

const names = ['person', 'item', 'kind', 'value'] as const;

/** Where the header has these, after a byte for the width of each column. */
const header = { count: 4, firstPerson: 8, lastItem: 12, end: 16 };

export const newFacts = (count: number): Facts => ({
  person: new Int32Array(count),
  item: new Int32Array(count),
  kind: new Int32Array(count),
  value: new Int32Array(count),
});

function widthOf(column: Int32Array): number {
  const bits = column.reduce((all, number) => all | number, 0);
  return Math.ceil((32 - Math.clz32(bits)) / 8);
}

export function encode({ person, item, kind, value }: Facts): Buffer {
  const count = person.length;
  const steps = person.map((id, at) => id - (person[at - 1] ?? id));
  const columns = [steps, item, kind, value].map((numbers) => ({
    numbers,
    width: widthOf(numbers),
  }));
  const bytes = Buffer.alloc(columns.reduce((size, { width }) => size + width * count, header.end));
  bytes.set(columns.map(({ width }) => width));
  bytes.writeInt32LE(count, header.count);
  bytes.writeInt32LE(person[0] ?? 0, header.firstPerson);
  bytes.writeInt32LE(
    item.reduce((last, id) => Math.max(last, id), 0),
    header.lastItem,
  );

  let to = header.end;
  for (const { numbers, width } of columns)
    for (let plane = 0; plane < width; plane += 1)
      for (const number of numbers) bytes[to++] = number >> (8 * plane);
  return bytes;
}

export const lastItemOf = (bytes: Buffer) => bytes.readInt32LE(header.lastItem);

function readColumn(into: Int32Array, bytes: Buffer, from: number, width: number): void {
  const count = into.length;
  if (width === 0) into.fill(0);
  else into.set(new Uint8Array(bytes.buffer, bytes.byteOffset + from, count));
  for (let plane = 1; plane < width; plane += 1) {
    const start = from + plane * count;
    const shift = 8 * plane;
    for (let at = 0; at < count; at += 1)
      into[at] = (into[at] ?? 0) | ((bytes[start + at] ?? 0) << shift);
  }
}

let room = newFacts(0);

/** The next call overwrites what this returns. */
export function decode(bytes: Buffer): Facts {
  const count = bytes.readInt32LE(header.count);
  if (room.person.length < count) room = newFacts(count);

  const facts = { ...room };
  let from = header.end;
  for (const [index, name] of names.entries()) {
    const width = bytes[index] ?? 0;
    facts[name] = room[name].subarray(0, count);
    readColumn(facts[name], bytes, from, width);
    from += width * count;
  }

  const { person } = facts;
  for (let at = 0, id = bytes.readInt32LE(header.firstPerson); at < count; at += 1) {
    id += person[at] ?? 0;
    person[at] = id;
  }
  return facts;
}
