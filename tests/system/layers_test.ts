/** What each layer loads when it runs. Imports of types alone do not count. */
import { pathToFileURL } from "node:url";
import { join } from "node:path";
import { inProject } from "../../lib/files/project.ts";
import { assert, assertEquals } from "../assert.ts";
import { filesIn, outputOf, systemTest } from "./support.ts";

type Module = {
  specifier: string;
  dependencies?: { isDynamic?: boolean; code?: { specifier: string } }[];
};

async function loadedBy(entry: string) {
  const config = ["--config", inProject("deno.json")];
  const info = JSON.parse(await outputOf(Deno.execPath(), ["info", "--json", ...config, entry]));
  const modules = new Map((info.modules as Module[]).map((module) => [module.specifier, module]));
  const loaded = new Set<string>(info.roots);
  for (const name of loaded) {
    for (const { isDynamic, code } of modules.get(name)?.dependencies ?? []) {
      if (code && !isDynamic) loaded.add(code.specifier);
    }
  }
  return [...loaded];
}

function loadedByFolder(scratch: string, name: string) {
  const entry = join(scratch, "entry.ts");
  const urls = filesIn(inProject("lib", name)).map((file) =>
    pathToFileURL(inProject("lib", name, file))
  );
  Deno.writeTextFileSync(entry, urls.map((url) => `import "${url}";`).join("\n"));
  return loadedBy(entry);
}

/** The modules that do the counting. Every solver needs one of them. */
const SOLVERS = /\/lib\/\w+\/(reroll\/turn|sutda\/deals|teams\/split|betting\/regrets)\.ts$/;

systemTest("the solvers import no package, and solver commands no chart", async () => {
  const solvers = await loadedBy("lib/mod.ts");
  assertEquals(solvers.filter((name) => !name.startsWith("file:")), []);
  assert(solvers.filter((name) => SOLVERS.test(name)).length >= 3);
  const command = await loadedBy("lib/cli/main.ts");
  assert(command.some((name) => name.includes("commander")));
  const drawing = /\/lib\/answers\/charts\/|^npm:.*(plot|resvg|linkedom)/;
  assertEquals(command.filter((name) => drawing.test(name)), []);
});

systemTest("charts and formats load no solver, no fonts and no files", async (folder) => {
  const later = /\/lib\/(notebook|files|report|cli)\/|^node:|^npm:.*(resvg|font|linkedom)/;
  for (const name of ["answers/charts", "input"]) {
    const loaded = await loadedByFolder(folder, name);
    assert(loaded.some((module) => module.startsWith("npm:")));
    assertEquals(loaded.filter((module) => SOLVERS.test(module) || later.test(module)), []);
  }
});
