/** The manual's shell sessions and links. `deno test --doc` runs its TypeScript. */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { inProject } from "../../lib/files/project.ts";
import { assert, assertEquals } from "../assert.ts";
import { filesIn, run, systemTest } from "./support.ts";

const pages = () =>
  [
    "README.md",
    ...filesIn(inProject("docs")).filter((file) => file.endsWith(".md")).map((file) =>
      `docs/${file}`
    ),
  ]
    .map((path) => ({ path, text: Deno.readTextFileSync(inProject(path)) }));

/** Runs a line in Deno's own shell, which is the same everywhere but has no `printf`. */
async function printedBy(line: string) {
  const [, text = "", command] = /^(?:printf '([^']*)' \| )?(.*)/.exec(line)!;
  const quiet = command!.replaceAll("deno task", "deno task -q");
  const input = text.replaceAll("\\n", "\n");
  const { errors, output } = await run(Deno.execPath(), ["task", "-q", "--eval", quiet], { input });
  // Notes come before the answer.
  return errors + output;
}

systemTest("every shell session in the manual prints what it shows", async () => {
  const sessions = pages().flatMap(({ text }) => [...text.matchAll(/```console\n(.*?)```/gs)]);
  assert(sessions.length > 3);
  for (const example of sessions.flatMap(([, session]) => session!.split(/^\$ /m).slice(1))) {
    const [command, ...shown] = example.trimEnd().split("\n");
    const output = await printedBy(command!);
    const printed = output.replace("\ufeff", "").trimEnd().split("\n");
    // A last line of dots stands for the rest.
    assertEquals(
      shown.at(-1) === "..." ? [...printed.slice(0, shown.length - 1), "..."] : printed,
      shown,
      command,
    );
  }
});

systemTest("every link in the manual leads to a file", () => {
  for (const { path, text } of pages()) {
    for (const [, link] of text.matchAll(/\]\((?!http)([^)#]+)/g)) {
      assert(existsSync(inProject(join(dirname(path), link!))), `${path}: ${link}`);
    }
  }
});
