/**
 * The grammar of dice notation. `dice_term.ts` reads what follows a `d`.
 *
 *     expression = sum [comparator sum]
 *     sum        = product {("+" | "-") product}
 *     product    = factor {("*" | "/") factor}
 *     factor     = ["+" | "-"] (atom | [atom] "d" dice)
 *     atom       = number | ["floor" | "ceil" | "round"] "(" expression ")"
 *                | ("max" | "min") "(" list ")" | ("{" list "}" | "(" list ")") ("kh1" | "kl1")
 *     list       = expression "," expression {"," expression}
 */
import { checkInteger } from "../../common/checks.ts";
import { checkExact } from "../arithmetic.ts";
import { TERMS as DICE_TERMS } from "../errors.ts";
import { MAX_ROLLED } from "../work.ts";
import type { BareTest } from "./ambiguities.ts";
import { readDiceTerm } from "./dice_term.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { type Ambiguity, Scanner } from "./scanner.ts";
import type { Comparator, Expression, Operator } from "./syntax.ts";

const MAX_BRACKETS = 20;
const MAX_TERMS = 1000;
const ONE: Expression = { kind: "number", value: 1 };

/** A factor of a sum, as far as it bears on whether a bare test counts dice. */
interface Factor {
  counts: boolean;
  bare?: BareTest;
}

/**
 * With an `ambiguity`, the expression is only one of its readings.
 *
 * @throws {InputError} At the place of the first fault.
 */
export function parseNotation(text: string): { expression: Expression; ambiguity?: Ambiguity } {
  const scanner = new Scanner(text);
  const expression = new Parser(scanner).expression();
  if (scanner.position === scanner.text.length) return { expression, ambiguity: scanner.ambiguity };
  throw scanner.fault(ERRORS.expectedEnd({ found: scanner.found }));
}

class Parser {
  #brackets = 0;
  #terms = 0;
  /** Those that no `floor`, `ceil` or `round` has taken for its own. */
  #divisions = 0;

  constructor(readonly scanner: Scanner) {}

  expression(): Expression {
    const { scanner } = this;
    const start = scanner.position;
    const factors: Factor[] = [];
    const factor = (): Expression => this.#factor(start, factors);
    const sum = (): Expression => this.#chain(/[+-]/y, () => this.#chain(/[*/]/y, factor));
    const left = sum();
    const is = scanner.take(/(>=|<=|!=|>|<|=)=?/y)?.[1] as Comparator | undefined;
    const expression: Expression = is ? { kind: "comparison", is, left, right: sum() } : left;
    // In d20+d4>=3, or d20>=10+5, the test may well be meant for all that stands beside it.
    const isMixed = is !== undefined || !factors.every(({ counts }) => counts);
    const bare = factors.find(({ bare }) => bare && (isMixed || bare.isIdle))?.bare;
    if (bare && is) {
      scanner.ask(bare.position, TERMS.twoTests(), ...bare.isSingle ? [] : [bare.asCount]);
    } else if (bare) {
      const asTotal = scanner.bracketed(start, bare.position);
      scanner.ask(bare.position, TERMS.countOrTotal(), asTotal, bare.asCount);
    }
    return expression;
  }

  #chain(operators: RegExp, operand: () => Expression): Expression {
    let left = operand();
    for (;;) {
      const operator = this.scanner.take(operators)?.[0] as Operator | undefined;
      if (!operator) return left;
      if (operator === "/") this.#divisions++;
      left = { kind: "arithmetic", operator, left, right: operand() };
    }
  }

  /** `start` is that of the expression, and `factors` those of it so far. */
  #factor(start: number, factors: Factor[]): Expression {
    const { scanner } = this;
    if (++this.#terms > MAX_TERMS) {
      throw scanner.fault(ERRORS.tooManyTerms({ limit: MAX_TERMS }));
    }
    const isNegative = scanner.take(/[+-]/y)?.[0] === "-";
    const position = scanner.position;
    const atom = this.#atom();
    if (!scanner.take(/d/y)) {
      if (!atom) throw scanner.fault(ERRORS.expectedRoll({ found: scanner.found }));
      factors.push({ counts: false });
      return isNegative ? negated(atom) : atom;
    }
    if (atom?.kind === "number") {
      scanner.checking(
        position,
        () => checkInteger(DICE_TERMS.diceRolled(), atom.value, 1, MAX_ROLLED),
      );
    }
    const { term, bare } = readDiceTerm(scanner, atom ?? ONE, {
      expression: start,
      term: position,
    });
    factors.push({ counts: term.success !== undefined && !isNegative, bare });
    return isNegative ? negated(term) : term;
  }

  #atom(): Expression | undefined {
    const { scanner } = this;
    const position = scanner.position;
    const [digits] = scanner.take(/\d+/y) ?? [];
    if (digits) {
      return {
        kind: "number",
        value: scanner.checking(position, () => checkExact(Number(digits))),
      };
    }
    const [opening, name] = scanner.take(/(max|min|floor|ceil|round)?\(|\{/y) ?? [];
    if (!opening) return undefined;
    if (++this.#brackets > MAX_BRACKETS) {
      throw scanner.fault(ERRORS.deepBrackets({ limit: MAX_BRACKETS }), position);
    }
    const divisions = this.#divisions;
    const rounds = name === "floor" || name === "ceil" || name === "round";
    const parts = [this.expression()];
    while (!rounds && scanner.take(/,/y)) parts.push(this.expression());
    const isGroup = opening === "{";
    if (!scanner.take(isGroup ? /\}/y : /\)/y)) {
      const bracket = isGroup ? "}" : ")";
      throw scanner.fault(ERRORS.expectedClose({ bracket, found: scanner.found }));
    }
    this.#brackets--;
    if (rounds) return scanner.checking(position, () => this.#rounded(name, parts[0]!, divisions));
    if (opening === "(" && parts.length === 1) return parts[0];
    const kind = (name as "max" | "min" | undefined) ?? this.#groupKeep();
    // max(2d6) is the higher die to some, and the total to the grammar.
    if (parts.length === 1) throw scanner.fault(ERRORS.lonePart(), position);
    return { kind, parts };
  }

  #groupKeep(): "max" | "min" {
    const keep = this.scanner.take(/k([hl]?)1?(?![\dhld])/y);
    if (keep) return keep[1] === "l" ? "min" : "max";
    throw this.scanner.fault(ERRORS.expectedGroupKeep({ found: this.scanner.found }));
  }

  /** Rollers keep fractions until they round and we keep none, so only a last division agrees. */
  #rounded(
    name: "floor" | "ceil" | "round",
    inner: Expression,
    divisionsBefore: number,
  ): Expression {
    const divisions = this.#divisions - divisionsBefore;
    this.#divisions = divisionsBefore;
    if (divisions === 0) return inner;
    if (divisions > 1 || inner.kind !== "arithmetic" || inner.operator !== "/") {
      throw ERRORS.earlyDivision({ name });
    }
    return name === "floor" ? inner : { ...inner, operator: name };
  }
}

function negated(right: Expression): Expression {
  if (right.kind === "number") return { kind: "number", value: 0 - right.value };
  return { kind: "arithmetic", operator: "-", left: { kind: "number", value: 0 }, right };
}
