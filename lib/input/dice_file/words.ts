/** What a heading or a label says about its cells. */

/**
 * `name`, `die` and `index` label the dice. `faces` heads a list or a count. A `numbered` heading,
 * such as `step_2`, is one of a series. A `rule` changes a die, and a `note` does not.
 */
export type Meaning =
  | "blank"
  | "name"
  | "die"
  | "index"
  | "face"
  | "faces"
  | "numbered"
  | "weight"
  | "rule"
  | "note"
  | "unknown";

const anyOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(" ", "|")})$`);

const NAME = anyOf("names? label title variable nome? nombre naam 이름 명칭 주사위명 주사위이름");
const DIE = anyOf("die dice würfel dés? dados? 주사위 주사위번호");
const INDEX = anyOf("# id no nr num number index idx row key 번호 순번");
const KIND = anyOf("colou?r type kind 색 색상 종류 구분");
const FACES = anyOf("faces sides values pips numbers");
const FACE = anyOf(
  "face side value pip result outcome roll position seite wert cara valor valeur 면 눈 눈금 값",
);
const POSITION = anyOf("top bottom left right front back up down north south east west");
const NUMERAL = anyOf("first second third fourth fifth sixth one two three four five six");
const WEIGHT = anyOf(
  "weights? counts? freq frequency times ways occurrences quantity qty copies " +
    "chances? prob probability probabilities percent percentage pct % 개수 빈도 가중치 확률",
);
const SHORT_WEIGHT = anyOf("n p w");
const RULE = anyOf("bonus modifier mod plus keep drop");
const NOTE = anyOf(
  "notes? comments? description mean average avg median sum totals? min max variance std sd " +
    "비고 메모 평균 합계",
);
const COLOUR = anyOf(
  "red blue green yellow orange purple violet pink black white gr[ae]y brown gold silver olive " +
    "magenta cyan rot blau grün gelb rouge bleu vert jaune 빨강 파랑 초록 노랑 검정 하양",
);
const SETTING = anyOf("number count sides faces dice size n k seed version year date players");

function wordsOf(text: string): string[] {
  return text.normalize("NFKC").replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase()
    .match(/\p{L}+|\d+|[#%]/gu) ?? [];
}

function isOneOf(...patterns: RegExp[]): (word: string) => boolean {
  return (word) => patterns.some((pattern) => pattern.test(word));
}

const isDigits = isOneOf(/^\d+$/);

export function meaningOf(text: string): Meaning {
  const words = wordsOf(text);
  const has = (pattern: RegExp): boolean => words.some(isOneOf(pattern));
  // pandas writes its index under no heading, and reads that back as "Unnamed: 0".
  if (text === "" || words[0] === "unnamed") return "blank";
  if (words.length === 0) return "unknown";
  if (words.every(isOneOf(NAME, DIE, INDEX))) {
    return has(NAME) ? "name" : has(DIE) ? "die" : "index";
  }
  if (has(WEIGHT) || SHORT_WEIGHT.test(stemOf(text))) return "weight";
  if (has(NOTE)) return "note";
  if (has(RULE)) return "rule";
  if (words.some(isDigits)) return "numbered";
  if (has(COLOUR)) return "unknown";
  if (has(FACES)) return "faces";
  const known = isOneOf(FACE, POSITION, NUMERAL, DIE, INDEX, /^\w$/);
  return [FACE, POSITION, NUMERAL].some(has) && words.every(known) ? "face" : "unknown";
}

/** The words before a heading's first number: `step` for `step_2`. */
export function stemOf(text: string): string {
  const words = wordsOf(text);
  const end = words.findIndex(isDigits);
  return (end < 0 ? words : words.slice(0, end)).join(" ");
}

export function hasNumber(text: string): boolean {
  return wordsOf(text).some(isDigits);
}

export function isLabel(meaning: Meaning): boolean {
  return meaning === "name" || meaning === "die" || meaning === "index";
}

/** Whether text names one face of a die: `top`, `side 2`, `3rd`, or R's `V4`. */
export function namesAFace(text: string): boolean {
  if (meaningOf(text) !== "numbered") return meaningOf(text) === "face";
  return /^([fsvx]|col|column|)$/.test(stemOf(text)) || isNumberedFace(text);
}

/** Such as `face1` or `Side 2`. */
export function isNumberedFace(text: string): boolean {
  return hasNumber(text) && wordsOf(text).some(isOneOf(FACE));
}

/** Such as `One` or `second`, which may name a die as well as a face. */
export function isNumeral(text: string): boolean {
  return NUMERAL.test(text.toLowerCase());
}

/** Whether text can only name a die: `Red`, `Die 1` or `Dice B`. */
export function namesADie(text: string): boolean {
  const words = wordsOf(text);
  if (namesAFace(text)) return false;
  return words.some(isOneOf(COLOUR)) || (words.length === 2 && DIE.test(words[0]!));
}

/** Whether a cell can stand in the corner above the names: `name`, `#` or `die / face`. */
export function isCorner(text: string): boolean {
  const words = wordsOf(text);
  return meaningOf(text) === "blank" ||
    (words.length > 0 && words.every(isOneOf(NAME, DIE, INDEX, KIND, FACES, FACE)));
}

export function isTotal(text: string): boolean {
  return /^(grand )?(totals?|sum|합계|총계)$/.test(wordsOf(text).join(" "));
}

/** Whether a label such as `Number of dice` states a fact about the file. */
export function isSetting(text: string): boolean {
  return wordsOf(text).some(isOneOf(SETTING));
}

/** Whether a heading says that its cells are chances, or percentages. */
export function measureIn(text: string): "weights" | "chances" | "percentages" {
  if (wordsOf(text).some(isOneOf(/^(%|pct|percent.*)$/))) return "percentages";
  return wordsOf(text).some(isOneOf(/^(chances?|prob.*|p|확률)$/)) ? "chances" : "weights";
}

/** Whether a heading such as `Number` or `#` could head counts as well as labels. */
export function mayHeadCounts(text: string): boolean {
  return /^(#|no|nr|num|number|totals?)$/.test(wordsOf(text).join(" "));
}
