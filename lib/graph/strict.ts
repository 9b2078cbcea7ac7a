/**
 * The objects that a game's functions get. Reading a field that one lacks is refused, where
 * JavaScript would give undefined and so play another game. The trap stands behind the prototype,
 * so a field that is there costs nothing more, and the object can be spread and cloned.
 */
import { InputError } from "../common/input_error.ts";

/** What JavaScript itself looks for on any object. */
const PROBED = ["toJSON", "then"];

const TRAP = new Proxy({}, {
  get(plain, field, state): unknown {
    if (typeof field === "symbol" || field in plain || PROBED.includes(field)) {
      return Reflect.get(plain, field, state);
    }
    const name = JSON.stringify(field);
    throw new InputError(
      `the field ${name} was read, but there is only { ${Object.keys(state).join(", ")} }; check ` +
        `its spelling, return whole states as in { ...state }, or test for it with ${name} in state`,
    );
  },
});

const STRICT = Symbol("strict");

/** The same fields in a plain object, since `for...in` is slow with a proxy behind the prototype. */
export function unstrict(record: Record<PropertyKey, unknown>): Record<string, unknown> {
  return record[STRICT] ? { ...record } : record;
}

/** `turn => turn < 20` gets the whole state, and JavaScript would just say false. */
function asPrimitive(this: object, hint: string): string {
  if (hint !== "number") return Object.prototype.toString.call(this);
  const fields = Object.keys(this).join(", ");
  throw new InputError(
    `{ ${fields} } was used as a number; take its fields apart, as in ({ ${fields} }) => ...`,
  );
}

/** Makes empty objects that are to be given these keys. */
export function strictMaker(keys: readonly string[]): new () => Record<string, unknown> {
  function State(): void {}
  State.prototype = Object.create(TRAP, {
    [STRICT]: { value: true },
    [Symbol.toPrimitive]: { value: asPrimitive },
    constructor: { value: Object, writable: true },
    // Without these, setting a field would look for a setter as far as the trap, which is slow.
    ...Object.fromEntries(keys.map((key) => [key, { writable: true }])),
  });
  return State as unknown as new () => Record<string, unknown>;
}
