/** A list of 32-bit integers that grows, at a small part of the memory of an array. */
export class IntList {
  /** It is replaced when the list grows, and has spare room at its end. */
  items: Int32Array;
  length: number;

  /** It shares `start` until it grows. */
  constructor(start: Int32Array = new Int32Array(0)) {
    this.items = start;
    this.length = start.length;
  }

  push(value: number): void {
    if (this.length === this.items.length) this.#grow(1);
    this.items[this.length++] = value;
  }

  /** Adds `count` places to be filled later, and returns the first. */
  reserve(count: number): number {
    if (this.length + count > this.items.length) this.#grow(count);
    this.length += count;
    return this.length - count;
  }

  #grow(count: number): void {
    const larger = new Int32Array(2 * (this.length + count));
    larger.set(this.items);
    this.items = larger;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}
