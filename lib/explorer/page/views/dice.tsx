import type { VNode } from "preact";
import { SCREEN } from "../../words.ts";
import { nameInWords } from "../../../common/phrases.ts";
import { type GameRules, isInTurn } from "../../../engines/reroll/game.ts";
import { GAMES } from "../../../games/named.ts";
import { diceKitOf, scoringOf } from "../../dice_game.ts";
import { exampleOf, type GameName, itemsOf, numbersTo, type QuestionOf } from "../../question.ts";
import { binder, Fold, Select, Tick, type ViewProps } from "../controls.tsx";
import { type HandInput, HandPicker } from "../hands.tsx";
import { keepIn, Verdict } from "../verdict.tsx";

/** A change of rules starts the turn again. */
const WHOLE_TURN = { left: "", cap: "" };

export function DiceView(props: ViewProps<"dice">): VNode {
  const { explorer, question, change } = props;
  const { game, a, b, rerolls, order, player, left, cap } = question;
  const bind = binder(props);
  const sections = explorer.sectionsOf("keeps");
  const isCapped = order === "leader-caps" && player === "B";
  const allowed = isCapped && cap !== "" ? cap : rerolls;
  return (
    <>
      <div class="row">
        <Select
          label={SCREEN.game()}
          {...bind("game")}
          nameOf={(name) => nameInWords(GAMES[name].name!)}
          onPick={(name) => change(exampleOf(name as GameName))}
        />
        <Select
          label={SCREEN.youPlay()}
          {...bind("player", { ...WHOLE_TURN, a: b, b: a })}
          nameOf={(seat) => SCREEN[`playing:${seat}`]()}
        />
        {isCapped && (
          <Select
            label={SCREEN.opponentUsed()}
            value={allowed}
            choices={numbersTo(Number(rerolls))}
            onPick={(cap) => change({ cap, left: "" })}
          />
        )}
        {order !== "simultaneous" && (
          <Select
            label={SCREEN.rerollsLeft()}
            value={left || allowed}
            choices={numbersTo(Number(allowed))}
            onPick={(left) => change({ left })}
          />
        )}
      </div>
      <HandPicker key={game} kit={diceKitOf(question)} hands={handsOf(props, keepIn(sections))} />
      <Verdict sections={sections} onChoose={change} />
      <Fold id="dice-rules" title={SCREEN.rules()}>
        <p>{scoringOf(question)}</p>
        <Rules {...props} />
      </Fold>
    </>
  );
}

/** The player's own hand, and the opponent's if it can be seen. */
function handsOf({ question, change }: ViewProps<"dice">, keep?: string[]): HandInput[] {
  const { player, order } = question as QuestionOf<"dice"> & Pick<GameRules, "order">;
  const { a, b } = exampleOf(question.game as GameName);
  const handAt = (key: "a" | "b", label: string): HandInput => ({
    label,
    dice: question[key],
    isExample: [a, b].includes(question[key]),
    onSet: (dice) => change({ [key]: dice }, "dice"),
  });
  const own = { ...handAt(player === "A" ? "a" : "b", SCREEN.yourDice()), keep };
  if (player === "A") return isInTurn(order) ? [own] : [own, handAt("b", SCREEN.opponentsDice())];
  const isFinal = order !== "simultaneous";
  return [own, handAt("a", isFinal ? SCREEN.opponentsFinalDice() : SCREEN.opponentsDice())];
}

function Rules(props: ViewProps<"dice">): VNode {
  const { question, change } = props;
  const bind = binder(props);
  // Choosing at once is solved for one reroll only.
  const pickOrder = (order: string): void =>
    change({ order, ...WHOLE_TURN, ...order === "simultaneous" && { rerolls: "1" } });
  return (
    <div class="row">
      <Select
        label={SCREEN.order()}
        {...bind("order")}
        nameOf={(order) => SCREEN[`order:${order}`]()}
        onPick={pickOrder}
      />
      <Select
        label={SCREEN.rerollsEach()}
        {...bind("rerolls", WHOLE_TURN)}
        {...question.order === "simultaneous" && { choices: ["1"] }}
      />
      <Select label={SCREEN.ties()} {...bind("ties")} nameOf={(ties) => SCREEN[`ties:${ties}`]()} />
      {question.game === "dice-poker" && <PokerRules {...props} />}
    </div>
  );
}

function PokerRules(props: ViewProps<"dice">): VNode {
  const { question: { a, b, kickers }, change } = props;
  const bind = binder(props);
  const pickSides = (sides: string): void => {
    const within = (hand: string): string =>
      itemsOf(hand).map((face) => Math.min(Number(face), Number(sides))).join(" ");
    change({ sides, a: within(a), b: within(b) });
  };
  return (
    <>
      <Select label={SCREEN.sides()} {...bind("sides")} onPick={pickSides} />
      <Select
        label={SCREEN.straight()}
        {...bind("straight")}
        nameOf={(rule) => SCREEN[`straight:${rule}`]()}
      />
      <Tick
        label={SCREEN.kickers()}
        checked={kickers === "yes"}
        onToggle={() => change({ kickers: kickers === "yes" ? "no" : "yes" })}
      />
    </>
  );
}
