/** A list of whole numbers that takes four bytes for each. */
export class Column {
  /** Only the first `length` are in use. */
  numbers = new Uint32Array(2);
  length = 0;

  push(number: number): void {
    if (this.length === this.numbers.length) {
      const larger = new Uint32Array(this.length * 2);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    this.numbers[this.length] = number;
    this.length += 1;
  }
}

/** A list of values that often repeat. Each is kept once, in `values`, and the numbers are positions there. */
export class SharedColumn<Value> extends Column {
  readonly values: Value[] = [];
  readonly #positions = new Map<string, number>();

  add(value: Value): void {
    const key = JSON.stringify(value);
    const position = this.#positions.get(key) ?? this.values.push(value) - 1;
    this.#positions.set(key, position);
    this.push(position);
  }
}
