/** The greatest common divisor, never negative. */
export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a < 0n ? -a : a;
}

/** The least common multiple of two positive integers. */
export function lcm(a: bigint, b: bigint): bigint {
  return a === b ? a : a * (b / gcd(a, b));
}

/** The number of binary digits in a non-negative integer. */
export function bitLength(value: bigint): number {
  return value.toString(2).length;
}

/** The number of ways to choose `k` of `n` things. */
export function binomial(n: number, k: number): bigint {
  let ways = 1n;
  for (let i = 0; i < k; i++) ways = ways * BigInt(n - i) / BigInt(i + 1);
  return ways;
}

/** The integers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const integers: number[] = [];
  for (let value = first; value <= last; value++) integers.push(value);
  return integers;
}

/** The total of `values`. */
export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Orders lists of equal length like words in a dictionary. */
export function compareLists(a: readonly number[], b: readonly number[]): number {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return a[i]! - b[i]!;
  return 0;
}
