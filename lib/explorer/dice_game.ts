/** The game that a question of the Dice view is about, and its rules in the controls' words. */
import { sentences } from "../answers/answer.ts";
import { ruleChanges } from "../answers/dice_poker/rules.ts";
import { SCREEN } from "./words.ts";
import { nameInWords } from "../common/phrases.ts";
import { checkGame, type Game, type GameRules } from "../engines/reroll/game.ts";
import { LADDERS, POKER_FACES, pokerGame } from "../games/dice_poker/game.ts";
import { CONTEST_RULES, type HouseRules } from "../games/dice_poker/rules.ts";
import { GAME_SCORING, GAMES } from "../games/named.ts";
import type { GameName, QuestionOf } from "./question.ts";

/** The keys that only dice poker has. */
export const POKER_KEYS = ["sides", "straight", "kickers"] as const;

export type DiceRules = Pick<
  QuestionOf<"dice">,
  "game" | "rerolls" | "order" | "ties" | typeof POKER_KEYS[number]
>;

export function rulesIn(
  { game, rerolls, order, ties, sides, straight, kickers }: DiceRules,
): DiceRules {
  return { game, rerolls, order, ties, sides, straight, kickers };
}

/** The dice and the ranking. The rerolls and the ties are the contest's. */
export function pokerRulesOf({ sides, straight, kickers }: DiceRules): HouseRules {
  const ranking = { straight: straight as HouseRules["straight"], kickers: kickers === "yes" };
  return { ...CONTEST_RULES, ...ranking, sides: Number(sides) };
}

export function gameOf(rules: DiceRules): Game {
  const { game, rerolls, order, ties } = rules;
  const named = game === "dice-poker" ? pokerGame(pokerRulesOf(rules)) : GAMES[game as GameName];
  return { ...named, ...{ rerolls: Number(rerolls), order, ties } as GameRules };
}

/** A game's dice, as the page shows and reads them. */
export interface DiceKit {
  faces: string[];
  /** @throws {InputError} For anything but a whole hand. */
  read(hand: string | string[]): string[];
}

export function diceKitOf(rules: DiceRules): DiceKit {
  // Rules that cannot be solved are for the solver to refuse, and leave the dice as they are.
  const checked = checkGame(gameOf({ ...rules, order: "open" }));
  const faces = checked.rules.faces.map(String);
  return { faces, read: (hand) => checked.kits[0]!.reader.read(hand).map((at) => faces[at]!) };
}

export function rulesInBrief(rules: DiceRules): string {
  const { order, ties } = rules as DiceRules & Pick<GameRules, "order" | "ties">;
  const changes = ruleChanges(pokerRulesOf(rules));
  return sentences(
    SCREEN.rulesInBrief({
      order: SCREEN[`order:${order}`](),
      rerolls: Number(rules.rerolls),
      ties: SCREEN[`ties:${ties}`](),
    }),
    changes.length > 0 && SCREEN.houseRules({ changes }),
  );
}

export function scoringOf(rules: DiceRules): string {
  const game = rules.game as GameName;
  if (game !== "dice-poker" && game !== "poker-dice") return GAME_SCORING[game]();
  const rungs = LADDERS[pokerRulesOf(rules).straight];
  const ladder = rungs.slice(0, rungs.indexOf("five of a kind") + 1);
  return sentences(
    SCREEN.pokerScoring({ ladder: ladder.toReversed().map(nameInWords) }),
    game === "poker-dice" && SCREEN.facesRank({ faces: POKER_FACES }),
  );
}
