/** The named whole games. Each file uses only what `mod.ts` exports, so it can be copied. */
import { checkChoice, checkInteger, checkKeys } from "../../common/checks.ts";
import { ERRORS, TERMS } from "../errors.ts";
import { ceeLo } from "./cee_lo.ts";
import { farkle } from "./farkle.ts";
import { goofspiel } from "./goofspiel.ts";
import { liarsDice } from "./liars_dice.ts";
import { pig } from "./pig.ts";
import { risk } from "./risk.ts";
import { zombieDice } from "./zombie_dice.ts";

/** The settings that are true or false. All the others are whole numbers from 1 up. */
const SWITCHES = ["wild"];

/** The same game, refusing a setting that it lacks or that is of the wrong kind. */
function checked<Settings extends object, Game>(
  make: (settings?: Settings) => Game,
  ...keys: (keyof Settings & string)[]
): (settings?: Settings) => Game {
  return (settings = {} as Settings) => {
    if (keys.length === 0 && Object.keys(settings).length > 0) throw ERRORS.noSettings();
    checkKeys(TERMS.settings(), settings, keys);
    for (const key of keys) {
      if (SWITCHES.includes(key)) checkChoice(key, settings[key] ?? true, [true, false]);
      else checkInteger(key, settings[key] ?? 1, 1, Infinity);
    }
    return make(settings);
  };
}

/** A field gives a game and its type at once, since `deno pack` infers no types. */
class NamedWholeGames {
  readonly "pig": typeof pig = checked(pig, "goal");
  readonly "risk": typeof risk = checked(risk, "attackers", "defenders");
  readonly "cee-lo": typeof ceeLo = checked(ceeLo);
  readonly "farkle": typeof farkle = checked(farkle, "goal");
  readonly "zombie-dice": typeof zombieDice = checked(zombieDice);
  readonly "liars-dice": typeof liarsDice = checked(liarsDice, "first", "second", "sides", "wild");
  readonly "goofspiel": typeof goofspiel = checked(goofspiel, "cards");
}

/** Each is a function of its settings: `WHOLE_GAMES.pig({ goal: 50 })`. */
export const WHOLE_GAMES: NamedWholeGames = { ...new NamedWholeGames() };
