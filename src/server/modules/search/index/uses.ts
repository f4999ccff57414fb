const blockBytes = 32;
/** The rest of a block says where the next one is. */
const payloadBytes = 28;

/** Where one word's uses are kept. */
export interface UseList {
  count: number;
  first: number;
  end: number;
  /** The greatest use so far. */
  last: number;
}

/**
 * Rising lists of numbers, all in one buffer. Each number is stored as its distance from the one before, seven bits to a byte,
 * in a chain of small blocks. That takes about two bytes for each, and nothing is moved when a list grows.
 */
export class Uses {
  #bytes = new Uint8Array(1024);
  #links = new Uint32Array(this.#bytes.buffer);
  #used = 0;
  #read = new Uint32Array();

  get size(): number {
    return this.#bytes.length;
  }

  /** Where a new list starts. */
  newBlock(): number {
    if (this.#used === this.#bytes.length) {
      const larger = new Uint8Array(blockBytes * Math.ceil((1.3 * this.#used) / blockBytes));
      larger.set(this.#bytes);
      this.#bytes = larger;
      this.#links = new Uint32Array(larger.buffer);
    }
    this.#used += blockBytes;
    return this.#used - blockBytes;
  }

  push(list: UseList, use: number): void {
    let rest = use - list.last;
    for (; rest > 127; rest >>>= 7) this.#write(list, (rest & 127) | 128);
    this.#write(list, rest);
    list.last = use;
    list.count += 1;
  }

  /** The next call overwrites what this returns. */
  read({ first, count }: UseList): Uint32Array {
    if (this.#read.length < count) this.#read = new Uint32Array(2 * count);
    const [bytes, links, read] = [this.#bytes, this.#links, this.#read];
    for (let done = 0, at = first, use = 0, shift = 0; done < count; at += 1) {
      if (at % blockBytes === payloadBytes) at = links[at >>> 2] ?? 0;
      const byte = bytes[at] ?? 0;
      use += (byte & 127) << shift;
      shift = byte > 127 ? shift + 7 : 0;
      if (shift === 0) read[done++] = use;
    }
    return read.subarray(0, count);
  }

  #write(list: UseList, byte: number): void {
    if (list.end % blockBytes === payloadBytes) {
      const next = this.newBlock();
      this.#links[list.end >>> 2] = next;
      list.end = next;
    }
    this.#bytes[list.end++] = byte;
  }
}
