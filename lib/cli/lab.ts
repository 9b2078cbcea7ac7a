import { existsSync, statSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import type { Command } from "commander";
import { InputError } from "../common/input_error.ts";
import { printable } from "../common/text.ts";
import { homeAround, inHome, linkingConfig, notOwnFolder } from "../files/home.ts";
import { notebooksIn, ourNotebooks } from "../files/notebooks.ts";
import { inProject } from "../files/project.ts";
import { STARTER_NAME } from "../files/starter_notebook.ts";
import { runLab } from "../jupyter/lab.ts";

export function addLab(program: Command): void {
  program.command("lab")
    .description("open a folder of notebooks in JupyterLab")
    .usage("[dir or notebook] [JupyterLab's options]")
    .argument(
      "[words...]",
      "a folder made by new, or a notebook (default: this folder or the clone)",
    )
    .allowUnknownOption()
    .action(openLab);
}

async function openLab(words: string[]): Promise<void> {
  const [first = "-", ...others] = words;
  const hasPath = !first.startsWith("-");
  const { root, notebook } = hasPath ? labStartAt(first) : startIn(inHome());
  Deno.exit(await runLab(root, relative(root, notebook), hasPath ? others : words));
}

/** The folder that JupyterLab serves, and what it opens there. */
interface Start {
  root: string;
  notebook: string;
}

export function labStartAt(path: string): Start {
  if (!existsSync(path)) {
    throw new InputError(
      `${printable(path)} is not there; check its spelling, or make a folder for notebooks with ` +
        "the command new",
    );
  }
  const isFolder = statSync(path).isDirectory();
  const home = homeOf(isFolder ? path : dirname(path));
  return isFolder ? startIn(resolve(path)) : { root: home, notebook: resolve(path) };
}

function startIn(root: string): Start {
  const notebooks = root === inProject() ? ourNotebooks() : notebooksIn(root);
  const starter = notebooks.find((path) => basename(path) === STARTER_NAME);
  return { root, notebook: starter ?? notebooks[0] ?? root };
}

/** @throws Elsewhere, where the notebooks would open and then fail at their first import. */
function homeOf(path: string): string {
  const home = homeAround(path);
  if (home) return home;
  const config = linkingConfig(path);
  if (config) {
    throw new InputError(
      `${printable(config)} does not lead to this Oddsbook; if either was moved, correct its ` +
        "paths under links",
    );
  }
  throw notOwnFolder(path);
}
