import { delimiter, dirname, join } from "node:path";
import { joined, type Notebook } from "../../lib/files/notebook_format.ts";
import { inProject } from "../../lib/files/project.ts";
import { findJupyterLab } from "../../lib/jupyter/install.ts";
import { assertEquals } from "../assert.ts";
import { systemTestUnless } from "../system/support.ts";
import { LACKS_JUPYTER } from "../system/tools.ts";

export const jupyterTest = systemTestUnless(LACKS_JUPYTER);

/** The environment in which a copy of the project finds our Jupyter, and installs none. */
export async function lendJupyter() {
  const [program] = await findJupyterLab(inProject(".jupyter"));
  // On Windows, conda keeps Python above the folder of the other programs.
  const lent = program === "jupyter" ? [] : [dirname(program), join(dirname(program), "Scripts")];
  return { PATH: [...lent, dirname(Deno.execPath()), Deno.env.get("PATH")].join(delimiter) };
}

/** The code of the "Your own" cell, which follows a promise that it needs no other. */
export function ownCellOf({ cells }: Notebook) {
  const promised = cells.filter((_, i) =>
    /needs\s+none\s+of\s+the\s+other/.test(joined(cells[i - 1]?.source))
  );
  assertEquals(promised.length, 1, "cells that are said to run alone");
  return joined(promised[0]!.source);
}
