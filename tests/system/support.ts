import { cpSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { inProject } from "../../lib/files/project.ts";
import { assert, assertEquals } from "../assert.ts";
import { PERMITTED } from "../support.ts";

type SystemTest = (folder: string, context: Deno.TestContext) => unknown;

/** Makes a `systemTest` for tests that this machine may lack something for, and then ignores. */
export function systemTestUnless(isLacking: boolean) {
  const ignore = !PERMITTED || isLacking;
  return (name: string, test: SystemTest) =>
    Deno.test({ name, ignore, sanitizeOps: false, sanitizeResources: false }, async (context) => {
      const folder = await Deno.realPath(await Deno.makeTempDir({ prefix: "oddsbook test " }));
      try {
        await test(folder, context);
      } finally {
        await Deno.remove(folder, { recursive: true });
      }
    });
}

/**
 * A test that needs permissions, and so is ignored by a plain `deno test`. It gets a scratch
 * folder. Test files run side by side in one process, so none may change its folder or environment.
 */
export const systemTest = systemTestUnless(false);

type Options = { cwd?: string; env?: Record<string, string>; input?: string | Uint8Array };

export function start(command: string, args: string[], { cwd = inProject(), env }: Options = {}) {
  // The Deno that runs the tests may have come through npx, and so not be on the PATH.
  const PATH = [dirname(Deno.execPath()), Deno.env.get("PATH")].join(delimiter);
  return new Deno.Command(command, {
    args,
    cwd,
    env: { PATH, NO_COLOR: "1", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

export async function run(command: string, args: string[], options: Options = {}) {
  const child = start(command, args, options);
  // A program that refuses its input may stop reading it.
  const fed = new Blob([(options.input ?? "") as BlobPart]).stream().pipeTo(child.stdin).catch(
    () => {},
  );
  const { code, stdout, stderr } = await child.output();
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  await fed;
  return { code, output: decoder.decode(stdout), errors: decoder.decode(stderr) };
}

/** The output of a program that must succeed. */
export async function outputOf(command: string, args: string[], options: Options = {}) {
  const { code, output, errors } = await run(command, args, options);
  assertEquals(code, 0, `${command} ${args.join(" ")}\n${output}${errors}`);
  return output;
}

export const ODDSBOOK = ["run", "-qA", inProject("lib", "cli", "main.ts")];

/** Waits until `isSo`, and fails with `complaint` if that seems never to come. */
export async function eventually(isSo: () => boolean, complaint: string) {
  for (let tries = 0; !isSo(); tries++) {
    assert(tries < 1200, complaint);
    await pause(50);
  }
}

/** Asserts that the process that locked the file at `path` ends, which frees the lock. */
export async function assertHolderEnds(path: string) {
  using file = await Deno.open(path, { write: true });
  await eventually(() => file.tryLockSync(true), `a process still holds ${path}`);
}

/** Copies the project without its tests and what is generated, so that a test may change it. */
export function copyProject(folder: string) {
  const leftOut = [".git", ".jupyter", "tests"];
  for (const name of readdirSync(inProject()).filter((name) => !leftOut.includes(name))) {
    cpSync(inProject(name), join(folder, name), {
      recursive: true,
      filter: (path) => path !== inProject("data", "exports"),
    });
  }
  return folder;
}

/** Paths from `folder`, with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? filesIn(join(folder, entry.name)).map((path) => `${entry.name}/${path}`)
      : [entry.name]
  ).sort();
}

/** Writes a notebook of code cells, and returns its path. A first line `// #name` tags a cell. */
export function writeNotebook(folder: string, name: string, sources: string[]) {
  const cells = sources.map((source) => {
    const metadata = { tags: /^\/\/ #(\S+)/.exec(source)?.slice(1) ?? [] };
    return { cell_type: "code", metadata, source, outputs: [], execution_count: null };
  });
  const path = join(folder, `${name}.ipynb`);
  Deno.writeTextFileSync(
    path,
    JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 4 }),
  );
  return path;
}
