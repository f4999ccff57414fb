/** Many short lists of numbers in one block, which takes a fraction of the memory of arrays. */
export class PackedRows {
  readonly #starts: Uint32Array;
  readonly #values: Uint32Array;

  constructor(rows: readonly (readonly number[])[]) {
    this.#starts = new Uint32Array(rows.length + 1);
    this.#values = new Uint32Array(rows.reduce((sum, row) => sum + row.length, 0));
    let end = 0;
    for (const [index, row] of rows.entries()) {
      this.#values.set(row, end);
      end += row.length;
      this.#starts[index + 1] = end;
    }
  }

  get byteLength(): number {
    return this.#starts.byteLength + this.#values.byteLength;
  }

  /** A row that does not exist is empty. */
  row(index: number): Uint32Array {
    return this.#values.subarray(this.#starts[index] ?? 0, this.#starts[index + 1] ?? 0);
  }
}

export const emptyRows = (length: number) => Array.from({ length }, (): number[] => []);
