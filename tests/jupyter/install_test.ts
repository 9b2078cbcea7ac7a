/** The choice of installer, and recovery, against stand-in programs. */
import { existsSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { findJupyterLab } from "../../lib/jupyter/install.ts";
import { SetupError } from "../../lib/files/process.ts";
import { assertEquals, assertRejects } from "../assert.ts";
import { systemTest } from "../system/support.ts";

/** What a stand-in prints for its arguments. It fails if that is undefined. */
type StandIn = (args: string[]) => string | undefined;

/** Runs `test` with only the given programs to be found. Calls that ask no version are logged. */
async function withPrograms(
  programs: Record<string, StandIn>,
  test: (calls: string[]) => Promise<void>,
) {
  const calls: string[] = [];
  class StandInCommand {
    constructor(readonly name: string, readonly options: { args: string[] }) {}

    output() {
      const { name, options: { args } } = this;
      const program = programs[name] ?? (isAbsolute(name) && existsSync(name) && (() => "7.0"));
      if (!program) throw new Deno.errors.NotFound(name);
      if (!args.includes("--version")) calls.push([basename(name), ...args].join(" "));
      const printed = program(args);
      const stdout = new TextEncoder().encode(printed);
      return { success: printed !== undefined, stdout, stderr: new Uint8Array() };
    }
  }
  const { Command } = Deno;
  Object.defineProperty(Deno, "Command", { value: StandInCommand });
  try {
    await test(calls);
  } finally {
    Object.defineProperty(Deno, "Command", { value: Command });
  }
}

/** An installer that leaves a stand-in Python in `env`. */
const installing = (env: string): StandIn => (args) => {
  if (args.includes("--version")) return "1.0";
  Deno.mkdirSync(join(env, "bin"), { recursive: true });
  Deno.writeTextFileSync(join(env, "bin", "python"), "");
  return "";
};

const failing: StandIn = (args) => args.includes("--version") ? "1.0" : undefined;

const PACKAGES = "jupyterlab>=4";

const condaLine = (name: string, env: string) =>
  `${name} create --yes --prefix ${env} --override-channels --channel conda-forge ${PACKAGES}`;

const COMMAND_LINES: Record<string, (env: string) => string[]> = {
  micromamba: (env) => [condaLine("micromamba", env)],
  mamba: (env) => [condaLine("mamba", env)],
  conda: (env) => [condaLine("conda", env)],
  uv: (
    env,
  ) => [`uv venv ${env}`, `uv pip install --python ${join(env, "bin", "python")} ${PACKAGES}`],
  python3: (env) => [`python3 -m venv ${env}`, `python -m pip install ${PACKAGES}`],
  python: (env) => [`python -m venv ${env}`, `python -m pip install ${PACKAGES}`],
};

systemTest("the user's Jupyter is used if it is new enough", async (folder) => {
  await withPrograms({ jupyter: () => "4.2.0" }, async () => {
    assertEquals(await findJupyterLab(folder), ["jupyter", "lab"]);
  });
  await withPrograms({ jupyter: () => "3.6.8" }, async () => {
    await assertRejects(
      () => findJupyterLab(folder),
      SetupError,
      "micromamba, mamba, conda, uv or Python 3",
    );
  });
});

systemTest(
  "each installer is used once, and again after an interrupted install",
  async (folder) => {
    for (const [name, linesFor] of Object.entries(COMMAND_LINES)) {
      const home = join(folder, name);
      const env = join(home, "env");
      const install = linesFor(env);
      await withPrograms({ [name]: installing(env) }, async (calls) => {
        assertEquals(await findJupyterLab(home), [
          join(env, "bin", "python"),
          "-m",
          "jupyterlab",
        ]);
        await findJupyterLab(home);
        assertEquals(calls, install);
        await Deno.rename(join(env, "oddsbook-ready"), join(env, "debris"));
        await findJupyterLab(home);
        assertEquals([calls, existsSync(join(env, "debris"))], [[...install, ...install], false]);
      });
    }
  },
);

systemTest("an install that has been moved is done again", async (folder) => {
  const [before, after] = [join(folder, "before"), join(folder, "after")];
  await withPrograms({ conda: installing(join(before, "env")) }, async () => {
    await findJupyterLab(before);
  });
  await Deno.rename(before, after);
  await withPrograms({ conda: installing(join(after, "env")) }, async (calls) => {
    await findJupyterLab(after);
    assertEquals(calls, [condaLine("conda", join(after, "env"))]);
  });
});

systemTest("a failing installer gives way to the next", async (folder) => {
  await withPrograms({ micromamba: failing }, async () => {
    await assertRejects(
      () => findJupyterLab(folder),
      SetupError,
      "could not install Jupyter with micromamba",
    );
  });
  await withPrograms(
    { micromamba: failing, conda: installing(join(folder, "env")) },
    async (calls) => {
      await findJupyterLab(folder);
      assertEquals(
        calls,
        ["micromamba", "conda"].map((name) => condaLine(name, join(folder, "env"))),
      );
    },
  );
});
