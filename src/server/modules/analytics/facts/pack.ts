import { endianness } from 'node:os';
import { sql, type RawBuilder } from 'kysely';

/** Numbers as bytes, in SQL, which is the quickest way to read very many. A missing one is 0. */
export const pack = (...numbers: RawBuilder<unknown>[]) =>
  sql.join(
    numbers.map((number) => sql`int4send(coalesce(${number}, 0)::int)`),
    sql` || `,
  );

export function numbersOf(packed: Uint8Array): Int32Array {
  const { buffer } = new Uint8Array(packed);
  if (endianness() === 'LE') Buffer.from(buffer).swap32();
  return new Int32Array(buffer);
}
