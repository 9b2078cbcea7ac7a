/** The words of every answer and error, in Korean. They are model-written. */
import type { Language } from "../common/phrases.ts";
import { KOREAN_ABOUT } from "./korean/about.ts";
import { KOREAN_CARD_ERRORS, KOREAN_CARD_TERMS } from "./korean/card_errors.ts";
import { KOREAN_CHECK } from "./korean/check.ts";
import { KOREAN_DICE_ERRORS, KOREAN_DICE_TERMS, KOREAN_READINGS } from "./korean/dice.ts";
import { KOREAN_ERRORS, KOREAN_TERMS, KOREAN_VALUES } from "./korean/errors.ts";
import { KOREAN_EXPLORER } from "./korean/explorer.ts";
import { KOREAN_GENERAL } from "./korean/general.ts";
import { KOREAN_INPUT_ERRORS, KOREAN_INPUT_TERMS } from "./korean/input.ts";
import { KOREAN_ARGUMENTS, KOREAN_MISUSE } from "./korean/misuse.ts";
import { KOREAN_NAMES } from "./korean/names.ts";
import { KOREAN_REROLL } from "./korean/reroll.ts";
import { KOREAN_ROLLS } from "./korean/rolls.ts";
import { KOREAN_SCORECARD } from "./korean/scorecard.ts";
import { KOREAN_STATE_ERRORS, KOREAN_STATE_TERMS } from "./korean/state_errors.ts";
import { KOREAN_STATES } from "./korean/states.ts";
import { KOREAN_SUTDA } from "./korean/sutda.ts";
import { KOREAN_TEAMS } from "./korean/teams.ts";

export const KOREAN_LANGUAGE: Language = {
  ...KOREAN_ABOUT,
  ...KOREAN_ARGUMENTS,
  ...KOREAN_CARD_ERRORS,
  ...KOREAN_CARD_TERMS,
  ...KOREAN_CHECK,
  ...KOREAN_DICE_ERRORS,
  ...KOREAN_DICE_TERMS,
  ...KOREAN_ERRORS,
  ...KOREAN_EXPLORER,
  ...KOREAN_GENERAL,
  ...KOREAN_INPUT_ERRORS,
  ...KOREAN_INPUT_TERMS,
  ...KOREAN_MISUSE,
  ...KOREAN_NAMES,
  ...KOREAN_READINGS,
  ...KOREAN_REROLL,
  ...KOREAN_ROLLS,
  ...KOREAN_SCORECARD,
  ...KOREAN_STATES,
  ...KOREAN_STATE_ERRORS,
  ...KOREAN_STATE_TERMS,
  ...KOREAN_SUTDA,
  ...KOREAN_TEAMS,
  ...KOREAN_TERMS,
  ...KOREAN_VALUES,
};
