/** What the report says of each of its folders, and the page that lists it. */
import "../answers/mod.ts";
import { type Heading, HEADINGS } from "../answers/subject.ts";
import { capitalised } from "../common/text.ts";

export const SUBJECTS: ReadonlyMap<string, Heading> = new Map<string, Heading>([
  ["notebooks", {
    heading: "Notebooks",
    line: "Each asks a question, and works it out in front of you.",
  }],
  ...HEADINGS,
  ["ship-captain-and-crew", {
    heading: "Ship, captain and crew",
    line: "Find a 6, a 5 and a 4 in three rolls, and score the other two dice.",
    explore: "game=ship-captain-crew&view=dice",
  }],
  ["own-games", {
    heading: "Games of your own",
    line: "Examples of what a few lines of rules can ask.",
    alsoLists: ["skulls-and-swords", "pay-to-roll-again"],
  }],
  ["saved", { heading: "Saved from notebooks" }],
]);

/** Any other folder goes by its name: `02-sutda` as `From notebook 02, sutda`. */
export function subjectOfFolder(name: string): Heading {
  const words = name.replace(/^(\d\d)-/, "from notebook $1, ").replaceAll("-", " ");
  return SUBJECTS.get(name) ?? { heading: capitalised(words) };
}

export function folderOf(path: string): string {
  return path.split("/")[0]!;
}

/** The folder on whose page the exhibit at `path` is listed. */
export function listedUnder(path: string): string {
  const folder = folderOf(path);
  const host = [...SUBJECTS].find(([, { alsoLists }]) => alsoLists?.includes(folder));
  return host?.[0] ?? folder;
}

/** The page that lists a folder. No exhibit can have this name, since those are all in folders. */
export function pageListing(folder: string): string {
  return `index-${folder}.html`;
}
