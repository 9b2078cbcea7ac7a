/**
 * The grammar of dice notation. `dice_term.ts` reads what follows a `d`.
 *
 *     expression = sum [comparator sum]
 *     sum        = product {("+" | "-") product}
 *     product    = factor {("*" | "/") factor}
 *     factor     = ["+" | "-"] (atom | [atom] "d" dice)
 *     atom       = number | "(" expression ")" | ("max" | "min") "(" expression {"," expression} ")"
 */
import { checkInteger } from "../../common/checks.ts";
import { TERMS } from "../../common/errors.ts";
import { checkExact } from "../arithmetic.ts";
import { DICE_ERRORS } from "../errors.ts";
import { MAX_ROLLED } from "../work.ts";
import { type BareTest, readDiceTerm } from "./dice_term.ts";
import { Scanner } from "./scanner.ts";
import type { Comparator, Expression, Operator } from "./syntax.ts";

const MAX_BRACKETS = 20;
const MAX_TERMS = 1000;

/** A factor of a sum, as far as it bears on whether a bare test counts dice. */
interface Factor {
  counts: boolean;
  bare?: BareTest;
}

/** @throws {InputError} At the place of the first fault. */
export function parseNotation(text: string): Expression {
  return new Parser(new Scanner(text)).whole();
}

class Parser {
  readonly #scanner: Scanner;
  #brackets = 0;
  #terms = 0;

  constructor(scanner: Scanner) {
    this.#scanner = scanner;
  }

  whole(): Expression {
    const scanner = this.#scanner;
    const expression = this.#expression();
    if (scanner.position === scanner.text.length) return expression;
    throw scanner.fault(DICE_ERRORS.expectedEnd({ found: scanner.found }));
  }

  #expression(): Expression {
    const left = this.#sum();
    const is = this.#scanner.take(/(>=|<=|>|<|=)=?/y)?.[1] as Comparator | undefined;
    return is ? { kind: "comparison", is, left, right: this.#sum() } : left;
  }

  #sum(): Expression {
    const start = this.#scanner.position;
    const factors: Factor[] = [];
    const factor = (): Expression => this.#factor(start, factors);
    const sum = this.#chain(/[+-]/y, () => this.#chain(/[*/]/y, factor));
    // In d20+d4>=3, or d20>=10+5, the test may well be meant for all that stands beside it.
    const bare = factors.find(({ bare }) => bare)?.bare;
    if (bare && !factors.every(({ counts }) => counts)) this.#ask(start, bare);
    return sum;
  }

  #ask(start: number, { position }: BareTest): never {
    const count = this.#scanner.spelt([position, "cs"]);
    const total = this.#scanner.spelt([start, "("], [position, ")"]);
    throw this.#scanner.fault(DICE_ERRORS.countOrTotal({ count, total }), position);
  }

  #chain(operators: RegExp, operand: () => Expression): Expression {
    let left = operand();
    for (;;) {
      const operator = this.#scanner.take(operators)?.[0] as Operator | undefined;
      if (!operator) return left;
      left = { kind: "arithmetic", operator, left, right: operand() };
    }
  }

  /** `start` is that of the sum, and `factors` those of it so far. */
  #factor(start: number, factors: Factor[]): Expression {
    const scanner = this.#scanner;
    if (++this.#terms > MAX_TERMS) {
      throw scanner.fault(DICE_ERRORS.tooManyTerms({ limit: MAX_TERMS }));
    }
    const isNegative = scanner.take(/[+-]/y)?.[0] === "-";
    const position = scanner.position;
    const atom = this.#atom();
    if (!scanner.take(/d/y)) {
      if (!atom) throw scanner.fault(DICE_ERRORS.expectedRoll({ found: scanner.found }));
      factors.push({ counts: false });
      return isNegative ? negated(atom) : atom;
    }
    if (atom?.kind === "number") {
      scanner.checking(position, () => checkInteger(TERMS.diceRolled(), atom.value, 1, MAX_ROLLED));
    }
    const { term, bare } = readDiceTerm(scanner, atom ?? { kind: "number", value: 1 });
    if (bare?.isIdle) this.#ask(start, bare);
    factors.push({ counts: term.success !== undefined && !isNegative, bare });
    return isNegative ? negated(term) : term;
  }

  #atom(): Expression | undefined {
    const scanner = this.#scanner;
    const position = scanner.position;
    const [digits] = scanner.take(/\d+/y) ?? [];
    if (digits) {
      return {
        kind: "number",
        value: scanner.checking(position, () => checkExact(Number(digits))),
      };
    }
    const opening = scanner.take(/(max|min)?\(/y);
    if (!opening) return undefined;
    if (++this.#brackets > MAX_BRACKETS) {
      throw scanner.fault(DICE_ERRORS.deepBrackets({ limit: MAX_BRACKETS }), position);
    }
    const kind = opening[1] as "max" | "min" | undefined;
    const parts = [this.#expression()];
    while (kind && scanner.take(/,/y)) parts.push(this.#expression());
    // max(2d6) is the higher die to some, and the total to the grammar.
    if (kind && parts.length === 1) throw scanner.fault(DICE_ERRORS.lonePart({ kind }), position);
    if (!scanner.take(/\)/y)) {
      throw scanner.fault(DICE_ERRORS.expectedClose({ found: scanner.found }));
    }
    this.#brackets--;
    return kind ? { kind, parts } : parts[0];
  }
}

function negated(right: Expression): Expression {
  if (right.kind === "number") return { kind: "number", value: 0 - right.value };
  return { kind: "arithmetic", operator: "-", left: { kind: "number", value: 0 }, right };
}
