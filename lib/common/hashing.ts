/** For open hash tables of two places a slot: an entry's number plus one, and its hash. */

/** One step of a 32-bit hash. */
export function mixed(hash: number, more: number): number {
  const product = Math.imul(hash ^ more, 0x9e3779b1) + 1 | 0;
  return product ^ product >>> 15;
}

/** The same entries in twice as many slots. */
export function grown(old: Int32Array): Int32Array {
  const slots = new Int32Array(2 * old.length);
  const mask = slots.length - 2;
  for (let from = 0; from < old.length; from += 2) {
    if (old[from] === 0) continue;
    let slot = old[from + 1]! << 1 & mask;
    while (slots[slot] !== 0) slot = slot + 2 & mask;
    slots[slot] = old[from]!;
    slots[slot + 1] = old[from + 1]!;
  }
  return slots;
}
