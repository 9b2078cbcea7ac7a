/** What the report says of each of its folders, and the page that lists it. */
import { capitalised } from "../common/text.ts";

export interface FolderSubject {
  heading: string;
  line?: string;
  /** The end of an address at which the explorer answers questions about this game. */
  explore?: string;
  /** Other folders that its page lists, so that the contents stay short. */
  alsoLists?: string[];
}

export const SUBJECTS: ReadonlyMap<string, FolderSubject> = new Map(Object.entries({
  "notebooks": {
    heading: "Notebooks",
    line: "Each asks a question, and works it out in front of you.",
  },
  "dice-poker": {
    heading: "Dice poker",
    line: "Two players roll five dice and reroll any of them. The better poker hand wins.",
    explore: "view=dice",
    alsoLists: ["01-dice-poker"],
  },
  "sutda": {
    heading: "Sutda (섯다)",
    line: "A Korean betting game with twenty flower cards. The best two cards take the pot.",
    explore: "view=sutda",
    alsoLists: ["02-sutda", "09-sutda-betting", "kuhn-poker"],
  },
  "team-dice": {
    heading: "Team dice",
    line: "Take half a pool of odd dice, and leave the rest to your opponent. The higher sum wins.",
    explore: "view=teams",
    alsoLists: ["03-team-dice"],
  },
  "rolls": {
    heading: "Any roll",
    line: "Sums, keeps, counts and explosions, with the exact chance of each result.",
    explore: "view=roll",
  },
  "yacht": {
    heading: "Yacht (요트)",
    line: "Five dice, two rerolls, and a turn for each of twelve boxes. The highest total wins.",
    explore: "view=yacht",
    alsoLists: ["yahtzee", "two-boxes"],
  },
  "ship-captain-and-crew": {
    heading: "Ship, captain and crew",
    line: "Find a 6, a 5 and a 4 in three rolls, and score the other two dice.",
    explore: "game=ship-captain-crew&view=dice",
  },
  "pig": {
    heading: "Pig",
    line: "Roll a die to add to your turn's points, or hold to bank them. A 1 loses them.",
    alsoLists: ["pig-to-10", "pig-to-100"],
  },
  "own-games": {
    heading: "Games of your own",
    line: "Examples of what a few lines of rules can ask.",
    alsoLists: ["skulls-and-swords", "pay-to-roll-again"],
  },
  "saved": { heading: "Saved from notebooks" },
}));

/** Any other folder goes by its name: `02-sutda` as `From notebook 02, sutda`. */
export function subjectOfFolder(name: string): FolderSubject {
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
