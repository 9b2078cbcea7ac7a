import type { VNode } from "preact";
import { checkGame, isInTurn } from "../../engines/reroll/game.ts";
import { GAMES } from "../../games/named.ts";
import { exampleOf, type GameName, itemsOf, numbersTo } from "../question.ts";
import { binder, Group, Select, type ViewProps } from "./controls.tsx";

const GAME_NAMES = Object.fromEntries(Object.entries(GAMES).map(([key, { name }]) => [key, name!]));

const ORDER_NAMES = {
  "open": "Both roll, then A rerolls",
  "in-turn": "A plays before B rolls",
  "leader-caps": "In turn; A caps the rolls",
  "simultaneous": "Both choose at once",
};

const TIE_NAMES = { later: "B", split: "Both", first: "A" };

/** Where each number's pips lie on a grid of three by three. */
const PIPS: Record<string, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

export function DiceView({ question, change, fault }: ViewProps<"dice">): VNode {
  const { game, rerolls, order, player, left, cap } = question;
  const faces = checkGame(GAMES[game as GameName]).rules.faces.map(String);
  const capped = order === "leader-caps" && player === "B";
  const atOnce = order === "simultaneous";
  const unrolled = player === "A" && isInTurn(order);
  const wholeTurn = { left: "", cap: "" };
  const allowed = capped && cap !== "" ? cap : rerolls;
  const bind = binder<"dice">({ question, change });
  const pickGame = (name: string): void => change(exampleOf(name as GameName));
  const pickOrder = (order: string): void =>
    change({ order, ...wholeTurn, ...order === "simultaneous" && { rerolls: "1" } });
  return (
    <>
      <Group legend="Tap a die to change it">
        <DiceRow
          label={player === "B" && !atOnce ? "A's final dice" : "A's dice"}
          hand={question.a}
          faces={faces}
          onPick={(a) => change({ a })}
        />
        <DiceRow
          label={unrolled ? "B's dice, which A cannot see yet" : "B's dice"}
          hand={question.b}
          faces={faces}
          onPick={(b) => change({ b })}
        />
      </Group>
      <Group legend="The game" field="rules" fault={fault}>
        <div class="row">
          <Select label="Game" names={GAME_NAMES} {...bind("game")} onPick={pickGame} />
          <Select label="Order" names={ORDER_NAMES} {...bind("order")} onPick={pickOrder} />
          <Select label="Rerolls each" {...bind("rerolls", wholeTurn)} />
          <Select label="A tie goes to" names={TIE_NAMES} {...bind("ties")} />
          <Select label="Advise" {...bind("player", wholeTurn)} />
          {capped && (
            <Select
              label="Rerolls that A used"
              value={allowed}
              choices={numbersTo(Number(rerolls))}
              onPick={(cap) => change({ cap, left: "" })}
            />
          )}
          {!atOnce && (
            <Select
              label="Rerolls left"
              value={left || allowed}
              choices={numbersTo(Number(allowed))}
              onPick={(left) => change({ left })}
            />
          )}
        </div>
      </Group>
    </>
  );
}

interface DiceRowProps {
  label: string;
  hand: string;
  faces: string[];
  onPick(hand: string): void;
}

function DiceRow({ label, hand, faces, onPick }: DiceRowProps): VNode {
  const dice = itemsOf(hand);
  const turn = (index: number, step: number): void => {
    const next = faces.at((faces.indexOf(dice[index]!) + step) % faces.length)!;
    onPick(dice.with(index, next).join(" "));
  };
  const onKey = (event: KeyboardEvent, index: number): void => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    turn(index, STEPS[event.key]!);
  };
  return (
    <div role="group" aria-label={label}>
      <p class="hint">{label}</p>
      <div class="dice">
        {dice.map((face, i) => (
          <button
            key={i}
            type="button"
            class="die"
            aria-label={`Die ${i + 1}: ${face}`}
            onClick={() => turn(i, 1)}
            onKeyDown={(event) => onKey(event, i)}
          >
            {PIPS[face] ? <Pips places={PIPS[face]} /> : face}
          </button>
        ))}
      </div>
    </div>
  );
}

function Pips({ places }: { places: number[] }): VNode {
  const pips = places.map((place) => ({ cx: 1 + place % 3, cy: 1 + Math.floor(place / 3) }));
  const circles = pips.map((pip, i) => <circle key={i} {...pip} r="0.38" />);
  return <svg viewBox="0 0 4 4" aria-hidden="true">{circles}</svg>;
}
