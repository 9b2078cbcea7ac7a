/** The inputs that the views share. */
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { CHOICES, itemsOf, type QuestionOf, type View } from "../question.ts";
import type { Notes } from "./history.ts";
import { useKept } from "./kept.ts";
import type { Explorer } from "./state.ts";

export interface ViewProps<V extends View> {
  explorer: Explorer;
  question: QuestionOf<V>;
  /** Changes on one `topic` that follow each other share an entry in the history. */
  change(changes: Partial<QuestionOf<V>>, topic?: string, notes?: Notes): void;
}

interface FoldProps {
  /** Whether it is open is remembered under this. */
  id: string;
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

export function Fold({ id, title, startsOpen = false, children }: FoldProps): VNode {
  const [isOpen, setOpen] = useKept(id, startsOpen);
  return (
    <details
      id={id}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {children}
    </details>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  value: string;
  choices: readonly Value[];
  /** What to call a choice, where that is not what it is. */
  nameOf?(choice: Value): string;
  onPick(value: string): void;
}

export function Select<Value extends string>(
  { label, value, choices, nameOf = String, onPick }: SelectProps<Value>,
): VNode {
  const id = useId();
  // A link may hold a value that the other settings rule out.
  const listed = [...new Set([...choices, value as Value])];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {listed.map((choice) => <option key={choice} value={choice}>{nameOf(choice)}</option>)}
      </select>
    </div>
  );
}

type ChoicesOf<V extends View> = typeof CHOICES[V];

/** Binds a `Select` to a key of the question. A pick makes the changes in `also` too. */
export function binder<V extends View>({ question, change }: ViewProps<V>): <
  Key extends keyof ChoicesOf<V> & keyof QuestionOf<V>,
>(key: Key, also?: Partial<QuestionOf<V>>) => {
  value: string;
  choices: ChoicesOf<V>[Key];
  onPick(value: string): void;
} {
  return (key, also = {}) => ({
    value: question[key],
    choices: CHOICES[question.view as V][key],
    onPick: (value) => change({ ...also, [key]: value }),
  });
}

/** A list with the item taken out, or else put in at the end. */
export function toggled(list: string, item: string): string[] {
  const items = itemsOf(list);
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

interface TickProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onToggle(): void;
}

export function Tick({ label, onToggle, ...shown }: TickProps): VNode {
  return (
    <label class="tick">
      <input type="checkbox" {...shown} onChange={onToggle} />
      {label}
    </label>
  );
}

interface TicksProps<Item extends string> {
  list: string;
  items: readonly Item[];
  nameOf(item: Item): string;
  onPick(list: string): void;
}

export function Ticks<Item extends string>(
  { list, items, nameOf, onPick }: TicksProps<Item>,
): VNode {
  return (
    <div class="row">
      {items.map((item) => (
        <Tick
          key={item}
          label={nameOf(item)}
          checked={itemsOf(list).includes(item)}
          onToggle={() => onPick(toggled(list, item).join(" "))}
        />
      ))}
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  inputMode?: "numeric";
  /** With these, it takes several lines. */
  rows?: number;
  onType(text: string, wasPasted: boolean): void;
}

export function TextField({ label, rows, onType, ...shown }: TextProps): VNode {
  const id = useId();
  const Tag = rows ? "textarea" : "input";
  const onInput = (event: InputEvent): void =>
    onType((event.currentTarget as HTMLInputElement).value, /^insertFrom/.test(event.inputType));
  return (
    <div class={rows ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      <Tag id={id} {...shown} {...{ rows, onInput }} spellcheck={false} autocapitalize="none" />
    </div>
  );
}
