/** The words of every answer, in English. `common/phrases.ts` explains the templates. */
import { type Phrasebook, phrasebook } from "../common/phrases.ts";
import { ABOUT_WORDS } from "./english/about.ts";
import { CHECK_WORDS } from "./english/check.ts";
import { GENERAL_WORDS } from "./english/general.ts";
import { REROLL_WORDS } from "./english/reroll.ts";
import { ROLL_WORDS } from "./english/rolls.ts";
import { SCORECARD_WORDS } from "./english/scorecard.ts";
import { STATE_WORDS } from "./english/states.ts";
import { SUTDA_WORDS } from "./english/sutda.ts";
import { TEAM_WORDS } from "./english/teams.ts";

export const WORD_TEMPLATES = {
  ...GENERAL_WORDS,
  ...ABOUT_WORDS,
  ...CHECK_WORDS,
  ...REROLL_WORDS,
  ...SCORECARD_WORDS,
  ...STATE_WORDS,
  ...SUTDA_WORDS,
  ...ROLL_WORDS,
  ...TEAM_WORDS,
} as const;

/** Each gives text in the language that is in use. */
export const WORDS: Phrasebook<typeof WORD_TEMPLATES, string> = phrasebook(
  "word",
  WORD_TEMPLATES,
  String,
);
