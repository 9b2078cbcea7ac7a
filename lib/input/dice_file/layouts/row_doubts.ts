/** Files that read as a die to a row, but that may well mean something else. One check for each. */
import type { NamedDie } from "../../../dice/listing.ts";
import { sum } from "../../../exact/integers.ts";
import { ERRORS } from "../../errors.ts";
import { countsUp, numberIn } from "../cells.ts";
import { suspectTitle } from "../sections.ts";
import type { Sheet } from "../sheet.ts";
import { isCorner, isLabel, isSetting, meaningOf, namesAFace } from "../words.ts";
import { USUAL_SIDES } from "./direction.ts";
import { type DieSource, type Doubt, doubtAt, doubtTotals } from "./layout.ts";
import type { RowRoles } from "./row_roles.ts";

interface Rows extends RowRoles {
  sheet: Sheet;
  sources: DieSource[];
  dice: NamedDie[];
}

export function doubtRows(rows: Rows): Doubt {
  return titleOrHeader(rows) ?? doubtAt(suspectTitle(rows.sheet), ERRORS.titleOrDice) ??
    hiddenIndex(rows) ?? numberOfSides(rows) ?? countBeforeDie(rows) ?? dieAsName(rows) ??
    settingsFirst(rows) ?? repeatedNames(rows) ?? weightsAsFaces(rows) ?? missingBlanks(rows) ??
    doubtTotals(rows.sources.map(({ cells }) => cells), "rows");
}

/** "Dice for tonight" cut at its spaces, or a first die whose faces are words. */
function titleOrHeader({ sheet, faces, labels }: Rows): Doubt {
  const unknown = sheet.columns.filter(({ meaning }) => meaning === "unknown");
  const words = unknown.map(({ heading }) => heading.text);
  const repeated = unknown.find(({ heading }, i) => words.indexOf(heading.text) < i);
  if (repeated && faces.includes(repeated)) return doubtAt(repeated.heading, ERRORS.titleOrDice);
  if (sheet.format !== "spaces" || words.length === 0) return undefined;
  if (sheet.columns.filter(({ heading }) => namesAFace(heading.text)).length > 1) return undefined;
  const label = labels.find(({ meaning, cells }) =>
    isLabel(meaning) && cells.every(({ kind }) => kind === "number") && !countsUp(cells)
  );
  return doubtAt(label?.heading, ERRORS.titleOrHeader);
}

/** A first column of 1, 2, 3 is taken for faces only when nothing else hints at an index. */
function hiddenIndex({ sheet, faces, sources }: Rows): Doubt {
  const { columns, titles, body } = sheet;
  const first = columns[0]!;
  const headed = namesAFace(first.heading.text) || first.meaning === "faces";
  if (faces[0] !== first || headed || columns.length < 2) return undefined;
  if (body.length < 2 || !countsUp(first.cells)) return undefined;
  const ascending = sources.every(({ cells }) =>
    cells.every((cell, i) => i === 0 || numberIn(cell) >= numberIn(cells[i - 1]))
  );
  const oneTooWide = USUAL_SIDES.includes(columns.length - 1);
  const titledAsIndex = titles.at(-1)?.cells.every(({ text }) => isCorner(text));
  if (!oneTooWide && !titledAsIndex && (body.length < 4 || ascending)) return undefined;
  return doubtAt(first.cells[0], ERRORS.indexOrFaces);
}

/** One number under "sides", or a usual number of sides under "faces". */
function numberOfSides({ faces, sources }: Rows): Doubt {
  const [column] = faces;
  if (faces.length !== 1 || !sources.every(({ cells }) => cells[0]!.kind === "number")) return;
  const usual = column!.meaning === "faces" &&
    column!.cells.every((cell) => [...USUAL_SIDES, 100].includes(numberIn(cell)));
  const cell = usual || /side/i.test(column!.heading.text) ? column!.cells[0] : undefined;
  return doubtAt(cell, ERRORS.faceOrSides);
}

/** "3 d6". A number is taken for an index only if there is a fair run of them. */
function countBeforeDie({ sheet, sources }: Rows): Doubt {
  const labels = sources.map(({ label }) => label);
  const isIndex = countsUp(labels) && (numberIn(labels[0]) === 0 || labels.length > 3);
  const source = sources.find(({ label, cells }) =>
    label?.kind === "number" && /^d/i.test(cells[0]!.text)
  );
  if (sheet.header || isIndex || !source) return undefined;
  const joined = source.label!.text + source.cells[0]!.text;
  return doubtAt(source.label, ERRORS.countOrName, { joined });
}

/** "3d20 13", or a "Loaded: 1:1 6:9" cut at its last colon. */
function dieAsName({ labels, sheet, sources }: Rows): Doubt {
  if (labels.some(({ meaning }) => meaning === "name")) return undefined;
  const source = sources.find(({ label, cells }) =>
    label?.kind === "notation" && cells.length === 1 && cells[0]!.kind !== "list" &&
    cells[0]!.text.toLowerCase() !== label.text.toLowerCase()
  );
  const pairs = sources.find(({ label }) =>
    !sheet.header && /\d ?[:=] ?\d/.test(label?.text ?? "")
  );
  return doubtAt((source ?? pairs)?.label, ERRORS.dieOrName);
}

/** "Number of dice: 2", or a judge's first line of counts, above the dice. */
function settingsFirst({ sheet, sources, dice }: Rows): Doubt {
  const most = Math.max(...dice.map(({ faces }) => faces.length));
  const start = dice.findIndex(({ faces }) => faces.length > Math.min(2, most - 1));
  if (sheet.header || start < 1 || most < 2) return undefined;
  const counts = [dice.length - start, most];
  const setting = sources.slice(0, start).find(({ label }, i) => {
    const { faces } = dice[i]!;
    if (label?.text) return faces.length === 1 && (isSetting(label.text) || faces[0] === counts[0]);
    return faces.every((face) => counts.includes(face));
  });
  return doubtAt(setting?.cells[0], ERRORS.settingOrDie);
}

/** Long form under headings that we do not know. */
function repeatedNames({ faces, labels, sources, dice }: Rows): Doubt {
  const single = sources.every(({ cells }) => cells.length === 1 && cells[0]!.kind === "number");
  const numbered = faces.some(({ meaning }) => meaning === "numbered");
  if (!single && (faces.length > 3 || faces.length < 2 || numbered)) return undefined;
  // Merged cells leave the name blank after a die's first row.
  const merged = single && labels.length > 0 && sources[1]?.label?.text === "";
  const repeat = merged ? sources[0] : sources.find(({ label }, i) =>
    label?.text &&
    dice.slice(0, i).some(({ name, faces }) =>
      name === dice[i]!.name && `${faces}` !== `${dice[i]!.faces}`
    )
  );
  return doubtAt(repeat?.label, ERRORS.repeatedName);
}

/** A row named "weights" under a die, headings such as w1, or rows that all add up to 100. */
function weightsAsFaces({ faces, sources, dice }: Rows): Doubt {
  const namesWeights = (text: string = ""): boolean =>
    meaningOf(text) === "weight" && /weight|freq|prob|counts|chances|^(w|count) ?\d|%/i.test(text);
  const underDie = sources.find(({ label, cells }, i) =>
    namesWeights(label?.text) && cells.length > 1 && cells.length === sources[i - 1]?.cells.length
  );
  const percentages = faces.length > 1 && faces.every(({ heading }) => heading.kind === "number") &&
    dice.every((die) => sum(die.faces) === 100);
  const everyRow = percentages || namesWeights(faces[0]?.heading.text);
  return doubtAt((everyRow ? sources[0] : underDie)?.cells[0], ERRORS.faceOrWeight);
}

/** Fudge dice have blank faces, which look like the end of a row. */
function missingBlanks({ sheet, sources, dice }: Rows): Doubt {
  const short = sources.find(({ cells }, i) =>
    cells.every(({ kind }) => kind === "sign") && !dice[i]!.faces.includes(0) &&
    sheet.body[i]!.width > sheet.body[i]!.cells.length
  );
  return doubtAt(short?.cells.at(-1), ERRORS.blankFaces);
}
