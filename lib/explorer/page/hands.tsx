/** Dice to set: tap a die and then its face, tap one face after another, or type the hand. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { SCREEN } from "../words.ts";
import { attempt, InputError } from "../../common/input_error.ts";
import type { DiceKit } from "../dice_game.ts";
import { BLANK, itemsOf } from "../question.ts";
import { ErrorLine } from "./verdict.tsx";

/** Where each number's pips lie on a grid of three by three. */
const PIPS: Record<string, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

export interface HandInput {
  label: string;
  dice: string;
  isExample?: boolean;
  /** The faces to mark as kept. */
  keep?: readonly string[];
  /** `typing` is the same for all the hands that one spell of typing gives. */
  onSet(dice: string, typing?: string): void;
}

/** The pad sets the marked die and moves on. The mark starts on the first blank die. */
export function HandPicker({ hands, kit }: { hands: readonly HandInput[]; kit: DiceKit }): VNode {
  const all = hands.flatMap(({ dice }) => itemsOf(dice));
  const size = all.length / hands.length;
  const [chosen, setChosen] = useState<number>();
  const marked = (chosen ?? Math.max(0, all.indexOf(BLANK))) % all.length;
  const setFace = (face: string): void => {
    const { dice, onSet } = hands[Math.floor(marked / size)]!;
    setChosen(all.includes(BLANK) ? undefined : marked + 1);
    onSet(itemsOf(dice).with(marked % size, face).join(" "));
  };
  return (
    <>
      {hands.map((hand, i) => (
        <Hand
          key={i}
          {...hand}
          kit={kit}
          marked={marked - i * size}
          onMark={(die) => setChosen(i * size + die)}
        />
      ))}
      <fieldset class="pad">
        <legend>{SCREEN.facePad()}</legend>
        {kit.faces.map((face) => (
          <button key={face} type="button" onClick={() => setFace(face)}>{face}</button>
        ))}
      </fieldset>
    </>
  );
}

interface HandProps extends HandInput {
  kit: DiceKit;
  marked: number;
  onMark(die: number): void;
}

function Hand(props: HandProps): VNode {
  const { label, dice, isExample, keep = [], onSet, kit, marked, onMark } = props;
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<InputError>();
  // It need give only the dice that were not kept when it began.
  const typing = useRef({ began: "", kept: [] as string[] });
  if (typed === "") {
    const kept = dice.includes(BLANK) ? itemsOf(dice).filter((face) => face !== BLANK) : [];
    typing.current = { began: `${Date.now()}`, kept };
  }
  const { began, kept } = typing.current;
  const read = (text: string): string[] | InputError => {
    const rolled = [...text.replace(/[\s,]/g, "")];
    const isRest = kept.length > 0 &&
      kept.length + rolled.length === itemsOf(dice).length;
    return attempt(() => kit.read(isRest ? [...kept, ...rolled] : text));
  };
  const type = (text: string): void => {
    const hand = read(text);
    setTyped(text);
    setError(undefined);
    if (Array.isArray(hand)) onSet(hand.join(" "), began);
  };
  const finish = (): void => {
    const hand = typed.trim() === "" ? [] : read(typed);
    if (Array.isArray(hand)) setTyped("");
    else setError(hand);
  };
  const hasPips = kit.faces.every((face) => face in PIPS);
  const faces = itemsOf(dice);
  const countIn = (list: readonly string[], face: string): number =>
    list.filter((other) => other === face).length;
  const isKept = (face: string, i: number): boolean =>
    countIn(faces.slice(0, i), face) < countIn(keep, face);
  return (
    <fieldset>
      <legend>{isExample ? SCREEN.exampleDice({ hand: label }) : label}</legend>
      <div class="dice">
        {faces.map((face, i) => (
          <button
            key={i}
            type="button"
            class={isKept(face, i) ? "die kept" : "die"}
            aria-label={SCREEN[face === BLANK ? "blankDie" : "dieShows"]({ number: i + 1, face })}
            aria-pressed={i === marked}
            onClick={() => onMark(i)}
          >
            {hasPips && PIPS[face] ? <Pips places={PIPS[face]} /> : face}
          </button>
        ))}
        <input
          aria-label={SCREEN.typeHand({ hand: label })}
          placeholder={SCREEN.typeThem()}
          inputMode={hasPips ? "numeric" : "text"}
          value={typed}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && finish()}
          onBlur={finish}
        />
      </div>
      {error && <ErrorLine text={InputError.worded(error)} />}
    </fieldset>
  );
}

function Pips({ places }: { places: number[] }): VNode {
  const pips = places.map((place) => ({ cx: 1 + place % 3, cy: 1 + Math.floor(place / 3) }));
  const circles = pips.map((pip, i) => <circle key={i} {...pip} r="0.38" />);
  return <svg viewBox="0 0 4 4" aria-hidden="true">{circles}</svg>;
}
