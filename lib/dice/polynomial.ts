/** Polynomials with whole coefficients, the constant first. Adding dice is multiplying them. */

export type Polynomial = bigint[];

/** A power of x, and its coefficient. */
type Term = readonly [power: number, coefficient: bigint];

/** With more terms than this, one multiplication of packed bigints is quicker. */
export const FEW_TERMS = 48;

export function zeros(length: number): Polynomial {
  return Array<bigint>(length).fill(0n);
}

function termsOf(polynomial: Polynomial): Term[] {
  return [...polynomial.entries()].filter(([, coefficient]) => coefficient !== 0n);
}

/** The polynomial times 1 - x. A run of equal coefficients becomes two terms. */
function differences(polynomial: Polynomial): Polynomial {
  return [...polynomial, 0n].map((coefficient, i) => coefficient - (polynomial[i - 1] ?? 0n));
}

/** Adds `factor` times x to the `shift` times `source` to `target`, which must be long enough. */
export function addInto(
  target: Polynomial,
  source: Polynomial,
  shift: number,
  factor: bigint,
): void {
  const end = Math.min(source.length, target.length - shift);
  if (factor === 1n) { for (let i = 0; i < end; i++) target[i + shift]! += source[i]!; }
  else if (factor === -1n) { for (let i = 0; i < end; i++) target[i + shift]! -= source[i]!; }
  else for (let i = 0; i < end; i++) target[i + shift]! += factor * source[i]!;
}

/** A polynomial to multiply others by, in as few terms as it can be. */
export class Multiplier {
  readonly terms: Term[];
  /** Whether the terms are those of the differences, so that a running total must follow. */
  readonly #byDifferences: boolean;

  constructor(readonly polynomial: Polynomial) {
    const plain = termsOf(polynomial);
    const steps = termsOf(differences(polynomial));
    this.#byDifferences = steps.length + 1 < plain.length;
    this.terms = this.#byDifferences ? steps : plain;
  }

  times(other: Polynomial): Polynomial {
    const product = zeros(other.length + this.polynomial.length - 1);
    for (const [power, coefficient] of this.terms) addInto(product, other, power, coefficient);
    if (this.#byDifferences) {
      for (let i = 1; i < product.length; i++) product[i]! += product[i - 1]!;
    }
    return product;
  }

  /**
   * The `n`th power P, for a constant above 0. If A P' = B P, each coefficient of P follows from
   * those before it (J. C. P. Miller's recurrence). For W itself A = W and B = n W'. For its
   * differences D, A = D (1 - x) and B = n (D' (1 - x) + D).
   */
  power(n: number): Polynomial {
    const base = this.#byDifferences ? differences(this.polynomial) : this.polynomial;
    const slope = base.slice(1).map((coefficient, i) => coefficient * BigInt(i + 1));
    const a = this.#byDifferences ? differences(base) : base;
    const b = this.#byDifferences ? differences(slope) : slope;
    if (this.#byDifferences) addInto(b, base, 0, 1n);
    const steps = a.map((own, back) => ({ back, own, fixed: BigInt(n) * (b[back - 1] ?? 0n) }))
      .filter(({ back, own, fixed }) => back > 0 && (own !== 0n || fixed !== 0n));
    const result = [a[0]! ** BigInt(n)];
    for (let k = 1; k <= n * (this.polynomial.length - 1); k++) {
      let sum = 0n;
      for (const { back, own, fixed } of steps) {
        if (back > k) break;
        sum += (fixed - BigInt(k - back) * own) * result[k - back]!;
      }
      result.push(sum / (BigInt(k) * a[0]!));
    }
    return result;
  }
}

/**
 * The product, by writing each polynomial as one long number (Kronecker substitution). No
 * coefficient may be negative, and none of the product's may pass `largest`.
 */
export function packedProduct(left: Polynomial, right: Polynomial, largest: bigint): Polynomial {
  const width = largest.toString(16).length;
  const pack = (polynomial: Polynomial): bigint => {
    const digits = polynomial.map((coefficient) => coefficient.toString(16).padStart(width, "0"));
    return BigInt(`0x${digits.join("")}`);
  };
  return unpacked(pack(left) * pack(right), left.length + right.length - 1, width);
}

/** The `length` runs of `width` hexadecimal digits in a number, the highest first. */
export function unpacked(packed: bigint, length: number, width: number): bigint[] {
  const digits = packed.toString(16).padStart(length * width, "0");
  return Array.from({ length }, (_, i) => BigInt(`0x${digits.slice(i * width, (i + 1) * width)}`));
}
