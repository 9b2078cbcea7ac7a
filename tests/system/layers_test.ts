/** The shape of lib/, as docs/code.md describes it. */
import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { inProject } from "../../lib/files/project.ts";
import { assert, assertEquals } from "../assert.ts";
import { filesIn, outputOf, systemTest } from "./support.ts";

type Module = {
  specifier: string;
  dependencies?: { isDynamic?: boolean; code?: { specifier: string } }[];
};

/** What an entry loads when it runs. Imports of types alone do not count. */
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

/** A stage may import from itself and from those before it. */
const STAGES =
  "common exact dice graph engines games input answers output mod.ts files notebook explorer playground report jupyter check cli"
    .split(" ");

const sources = () =>
  new Map(
    filesIn(inProject("lib")).filter((file) => /\.tsx?$/.test(file))
      .map((file) => [file, Deno.readTextFileSync(inProject("lib", file))]),
  );

/** What each file imports from lib/, types included. */
const importGraph = () =>
  new Map([...sources()].map(([file, text]) => [
    file,
    [...text.matchAll(/(?:from |import |import\()"(\.[^"]+)"/g)].map(([, path]) =>
      posix.join(posix.dirname(file), path!)
    ),
  ]));

systemTest("nothing imports from a later stage, and no engine from another", () => {
  const stageOf = (file: string) => STAGES.indexOf(file.split("/")[0]!);
  const engineOf = (file: string) => /^engines\/(\w+)/.exec(file)?.[1];
  const edges = [...importGraph()].flatMap(([file, imports]) =>
    imports.map((to) => [file, to] as const)
  );
  assert(edges.length > 500);
  assertEquals([...sources().keys()].filter((file) => stageOf(file) < 0), []);
  assertEquals(edges.filter(([from, to]) => stageOf(to) > stageOf(from)), []);
  assertEquals(
    edges.filter(([from, to]) => engineOf(from) && engineOf(to) && engineOf(from) !== engineOf(to)),
    [],
  );
});

systemTest("no files import each other, however far round", () => {
  const graph = importGraph();
  const cleared = new Set<string>();
  const visit = (file: string, path: string[]) => {
    assert(!path.includes(file), [...path.slice(path.indexOf(file)), file].join(" imports "));
    if (cleared.has(file)) return;
    for (const next of graph.get(file) ?? []) visit(next, [...path, file]);
    cleared.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
});

systemTest("an exported name means one thing", () => {
  // These pass on another file's export under its own name.
  // Each folder also has its own WORDS, ERRORS and TERMS.
  const exempt =
    /^(answers\/.*|)mod\.ts$|^(notebook\/dice_text|playground\/worker\/library)\.ts$|\/(words|errors)\.ts$/;
  const names = [...sources()].filter(([file]) => !exempt.test(file)).flatMap(([, text]) => [
    ...new Set(text.match(/(?<=^export (async )?(function\*?|const|class|interface|type) )\w+/gm)),
  ]);
  assert(names.length > 500);
  assertEquals(names.filter((name, i) => names.indexOf(name) !== i), []);
});

systemTest("others' prototypes are patched in one file", () => {
  const patches = /defineProperty\(\w+\.prototype|\.prototype\.\w+ = | = [\w.]+\.prototype\b/;
  const files = [...sources()].filter(([, text]) => patches.test(text)).map(([file]) => file);
  // The second teaches our own classes to show themselves.
  assertEquals(files.sort(), ["output/patches.ts", "output/showable.ts"]);
});

systemTest("tests/ mirrors lib/", () => {
  const ownFolders = ["bench", "released", "system"];
  const folders = filesIn(inProject("tests")).filter((file) => /\/.*_test\.ts$/.test(file))
    .map(posix.dirname).filter((folder) => !ownFolders.includes(folder));
  assertEquals(folders.filter((folder) => !existsSync(inProject("lib", folder))), []);
  const stages = readdirSync(inProject("lib")).filter((name) => name !== "mod.ts");
  assertEquals(stages.filter((stage) => !folders.some((folder) => folder.startsWith(stage))), []);
});

systemTest("the solvers load no package, and solver commands no chart", async () => {
  const solvers = await loadedBy("lib/mod.ts");
  assertEquals(solvers.filter((name) => !name.startsWith("file:")), []);
  assert(solvers.some((name) => name.endsWith("/lib/engines/reroll/turn.ts")));
  const command = await loadedBy("lib/cli/main.ts");
  assert(command.some((name) => name.includes("commander")));
  assertEquals(command.filter((name) => /^npm:.*(plot|resvg|linkedom)/.test(name)), []);
});

systemTest("the explorer loads no fonts and no files", async () => {
  const loaded = await loadedBy("lib/explorer/worker/main.ts");
  assert(loaded.some((name) => name.includes("@observablehq/plot")));
  assertEquals(loaded.filter((name) => /\/lib\/files\/|^node:|^npm:.*(resvg|font)/.test(name)), []);
});
