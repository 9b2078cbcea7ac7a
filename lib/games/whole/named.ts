/** The named whole games. Each file uses only what `mod.ts` exports, so it can be copied. */
import { ceeLo } from "./cee_lo.ts";
import { farkle } from "./farkle.ts";
import { pig } from "./pig.ts";
import { risk } from "./risk.ts";

/** Each is a function of its settings: `WHOLE_GAMES.pig({ goal: 50 })`. */
export const WHOLE_GAMES: {
  readonly "pig": typeof pig;
  readonly "risk": typeof risk;
  readonly "cee-lo": typeof ceeLo;
  readonly "farkle": typeof farkle;
} = { pig, risk, "cee-lo": ceeLo, farkle };
