import { type Command, Option } from "commander";
import type { Words } from "../common/input_error.ts";
import { TERMS as REROLL_TERMS } from "../engines/reroll/errors.ts";
import { type Game, ORDERS, TIE_RULES } from "../engines/reroll/game.ts";
import type { Scorecard } from "../engines/scorecard/card.ts";
import { DEFAULT_ACCURACY, DEFAULT_SECONDS } from "../exact/equilibrium.ts";
import { isRecord } from "../exact/values.ts";
import { loadNamed } from "../files/module.ts";
import { GAMES } from "../games/named.ts";
import { SCORECARDS } from "../games/scorecards.ts";
import { WHOLE_GAMES } from "../games/whole/named.ts";
import type { WholeGame } from "../graph/rules.ts";
import { ERRORS, TERMS } from "./errors.ts";
import { answerRerollGame } from "./reroll_game.ts";
import { answerScorecard } from "./scorecard.ts";
import { assignments, settingValue, typedValue, withSettings } from "./settings.ts";
import { numeric } from "./terminal.ts";
import { answerWholeGame } from "./whole_game.ts";

const NAMED = { ...GAMES, ...SCORECARDS, ...WHOLE_GAMES };

const REROLL_FLAGS = "players rerolls order ties rerollsLeft locked player cap target json";
const WHOLE_GAME_FLAGS = "state habits accuracy timeLimit csv json";
const SCORECARD_FLAGS = "rerolls rerollsLeft filled target opponent boxes json";

export function addGame(program: Command): void {
  const names = Object.keys(NAMED).join(", ");
  program.command("game")
    .description("any reroll game, scorecard or whole game: what it is worth, or what to do")
    .argument("<game>", `${names}, or a game file, which is run as a program`)
    .argument(
      "[hands...]",
      "every opening hand; or, in turn, the final hands so far and then the one to play",
    )
    .option("--players <n>", "1 to 8; one plays alone for the highest score", numeric)
    .option("--rerolls <n>", "0 to 5 for all, or for each seat as in 2,1", numbers)
    .option("--order <order>", ORDERS.join(", "))
    .option("--ties <rule>", TIE_RULES.join(", "))
    .option("--rerolls-left <n>", "rerolls the advised player still has (default: all)", numeric)
    .option(
      "--player <seat>",
      "whom to advise in an open or simultaneous game (default: A)",
      (seat) => seat.toUpperCase(),
    )
    .option("--locked <dice>", "with locks, the dice of the hand that were kept before")
    .option("--cap <n>", "under leader-caps, the rerolls that A used (default: all)", numeric)
    .option("--target <score>", "alone or on a scorecard, play to reach this score", numbers)
    .option(
      "--filled <boxes>",
      "on a scorecard, the points so far, as in ones=3,choice=22",
      assignments("--filled", "BOX=POINTS", typedValue),
    )
    .option(
      "--opponent <boxes>",
      "on a scorecard, play to beat this card, written like --filled",
      assignments("--opponent", "BOX=POINTS", typedValue),
    )
    .option("--boxes", "on a scorecard, add each box's mean score and the rerolls")
    .option(
      "--set <settings>",
      "the game's own settings, as in joker=free",
      assignments("--set", "KEY=VALUE", settingValue),
    )
    .option(
      "--state <json>",
      "in a whole game, the state to start from, or with secrets to advise in",
    )
    .option(
      "--accuracy <gap>",
      `with secrets, the widest gap between the bounds (default: ${DEFAULT_ACCURACY})`,
      numeric,
    )
    .option(
      "--time-limit <seconds>",
      `with secrets, when to settle for wider bounds (default: ${DEFAULT_SECONDS})`,
      numeric,
    )
    .option("--habits <file>", "in a whole game, play by the list of habits that a file exports")
    .addOption(
      new Option("--csv", "in a whole game, print every state, or with --habits the endings")
        .conflicts("json"),
    )
    .option("--json", "print JSON")
    .action(answer);
}

function numbers(text: string): unknown {
  return text.includes(",")
    ? text.split(",").map((item) => typedValue(item.trim()))
    : typedValue(text);
}

type Flags = Record<string, unknown> & { set?: Record<string, unknown> };

async function answer(source: string, words: string[], { set, ...flags }: Flags): Promise<void> {
  const game = withSettings(await loadNamed<unknown>(REROLL_TERMS.game(), source, NAMED), set);
  if (isRecord(game) && "boxes" in game) {
    checkFlags(flags, SCORECARD_FLAGS, TERMS.aScorecard());
    return answerScorecard(game as unknown as Scorecard, words, flags);
  }
  if (isRecord(game) && ("next" in game || "start" in game)) {
    checkFlags(flags, WHOLE_GAME_FLAGS, TERMS.aWholeGame());
    return answerWholeGame(game as unknown as WholeGame<unknown>, words, { ...flags, set });
  }
  checkFlags(flags, REROLL_FLAGS, TERMS.aRerollGame());
  return answerRerollGame(game as Game, words, flags);
}

function checkFlags(flags: Flags, allowed: string, kind: Words): void {
  const stray = Object.keys(flags).find((key) => !allowed.split(" ").includes(key));
  if (stray === undefined) return;
  const flag = `--${stray.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  throw ERRORS.notForThisGame({ flag, kind });
}
