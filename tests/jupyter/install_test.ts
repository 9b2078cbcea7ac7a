/** The choice of installer, and recovery, against stand-in programs. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findJupyter } from "../../lib/jupyter/install.ts";
import { SetupError } from "../../lib/files/process.ts";
import { assertEquals, assertRejects } from "../assert.ts";
import { systemTest } from "../system/support.ts";

/** Runs `test` with only the given shell scripts on the PATH. They log their calls. */
async function withPrograms(
  folder: string,
  scripts: Record<string, string>,
  test: (calls: () => string[]) => Promise<void>,
) {
  const bin = await Deno.makeTempDir({ dir: folder });
  const log = join(bin, "log");
  const path = Deno.env.get("PATH")!;
  await Deno.writeTextFile(log, "");
  for (const [name, script] of Object.entries(scripts)) {
    const text =
      `#!/bin/sh\nPATH=/usr/bin:/bin\n[ "$1" = --version ] && exit 0\necho "${name} $*" >> "${log}"\n${script}\n`;
    await Deno.writeTextFile(join(bin, name), text, { mode: 0o755 });
  }
  Deno.env.set("PATH", bin);
  try {
    await test(() => Deno.readTextFileSync(log).split("\n").filter(Boolean));
  } finally {
    Deno.env.set("PATH", path);
  }
}

/** Makes a stand-in Python in `env`, which logs what it is asked to install. */
const makePython = (env: string) =>
  `mkdir -p "${env}/bin"
  printf '#!/bin/sh\\n[ "$2" = pip ] && echo "python $*" >> "%s"\\necho 7.0\\n' "$(dirname "$0")/log" > "${env}/bin/python"
  chmod +x "${env}/bin/python"`;

const PACKAGES = "jupyterlab>=4 nbconvert>=7 nbclient>=0.10.2";

const condaLine = (name: string, env: string) =>
  `${name} create --yes --prefix ${env} --override-channels --channel conda-forge ${PACKAGES}`;

const COMMAND_LINES: Record<string, (env: string) => string[]> = {
  micromamba: (env) => [condaLine("micromamba", env)],
  mamba: (env) => [condaLine("mamba", env)],
  conda: (env) => [condaLine("conda", env)],
  uv: (env) => [`uv venv ${env}`, `uv pip install --python ${env}/bin/python ${PACKAGES}`],
  python3: (env) => [`python3 -m venv ${env}`, `python -m pip install ${PACKAGES}`],
  python: (env) => [`python -m venv ${env}`, `python -m pip install ${PACKAGES}`],
};

systemTest("the user's Jupyter is used if it is new enough", async (folder) => {
  await withPrograms(folder, { jupyter: "echo 4.2.0" }, async () => {
    assertEquals(await findJupyter("lab", folder), ["jupyter", "lab"]);
    await assertRejects(
      () => findJupyter("nbconvert", folder),
      SetupError,
      "micromamba, mamba, conda, uv or Python 3",
    );
  });
});

systemTest(
  "a Jupyter whose nbclient cannot take our kernel's outputs is not used",
  async (folder) => {
    const programs = { micromamba: makePython(join(folder, "env")) };
    for (const [nbclient, isUsed] of [["0.9.0", false], ["0.10.1", false], ["0.10.2", true]]) {
      const jupyter = `[ $1 = execute ] && echo ${nbclient} || echo 7.16.0`;
      await withPrograms(folder, { ...programs, jupyter }, async () => {
        assertEquals((await findJupyter("nbconvert", folder))[0] === "jupyter", isUsed);
      });
    }
  },
);

systemTest(
  "each installer is used once, and again after an interrupted install",
  async (folder) => {
    for (const [name, linesFor] of Object.entries(COMMAND_LINES)) {
      const home = join(folder, name);
      const env = join(home, "env");
      const install = linesFor(env);
      await withPrograms(folder, { [name]: makePython(env) }, async (calls) => {
        assertEquals(await findJupyter("lab", home), [
          join(env, "bin", "python"),
          "-m",
          "jupyterlab",
        ]);
        await findJupyter("nbconvert", home);
        assertEquals(calls(), install);
        await Deno.rename(join(env, "oddsbook-ready"), join(env, "debris"));
        await findJupyter("lab", home);
        assertEquals([calls(), existsSync(join(env, "debris"))], [[...install, ...install], false]);
      });
    }
  },
);

systemTest("a failing installer gives way to the next", async (folder) => {
  await withPrograms(folder, { micromamba: "exit 1" }, async () => {
    await assertRejects(
      () => findJupyter("lab", folder),
      SetupError,
      "could not install Jupyter with micromamba",
    );
  });
  await withPrograms(
    folder,
    { micromamba: "exit 1", conda: makePython(join(folder, "env")) },
    async (calls) => {
      await findJupyter("lab", folder);
      assertEquals(
        calls(),
        ["micromamba", "conda"].map((name) => condaLine(name, join(folder, "env"))),
      );
    },
  );
});
