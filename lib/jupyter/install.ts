/** Finds JupyterLab, or installs one inside the project. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Program, run, SetupError } from "../files/process.ts";
import { removeIfThere, writeWhole } from "../files/write.ts";

const PACKAGE = "jupyterlab>=4";

async function works(lab: Program): Promise<boolean> {
  const { ok, output } = await run([...lab, "--version"]);
  return ok && parseInt(output) >= 4;
}

/** The command that starts it. An install, if one is needed, goes under `home`. */
export async function findJupyterLab(home: string): Promise<Program> {
  if (await works(["jupyter", "lab"])) return ["jupyter", "lab"];

  await Deno.mkdir(home, { recursive: true });
  const env = join(await Deno.realPath(home), "env");
  const marker = join(env, "oddsbook-ready");
  const ours = (): Program => [pythonIn(env), "-m", "jupyterlab"];
  using lock = await Deno.open(join(home, "install.lock"), { create: true, write: true });
  await lock.lock(true);
  // The marker is written last and holds the path, so a cut-off or moved install is done again.
  if (existsSync(marker) && readFileSync(marker, "utf8") === env && await works(ours())) {
    return ours();
  }

  const tried: string[] = [];
  for (const [installer, steps] of Object.entries(installers(env))) {
    if (!(await run([installer, "--version"])).ok) continue;
    console.error("Installing JupyterLab into %s with %s. This is done once.", env, installer);
    removeIfThere(env);
    let ok = true;
    for (const step of steps) ok &&= (await run(step(), { loud: true })).ok;
    if (ok && await works(ours())) {
      writeWhole(marker, env);
      return ours();
    }
    tried.push(installer);
  }
  removeIfThere(env);
  throw new SetupError(
    (tried.length > 0
      ? `could not install Jupyter with ${tried.join(" or ")}; the output above says why. `
      : "found no Jupyter, and nothing to install it with. ") +
      "Install JupyterLab 4, or one of micromamba, mamba, conda, uv or Python 3, then try again",
  );
}

/** In order of preference. A step is a function, since it may need the Python of the one before. */
function installers(env: string): Record<string, (() => Program)[]> {
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const conda = (name: string): (() => Program)[] => [
    () => [name, "create", "--yes", "--prefix", env, ...channel, PACKAGE],
  ];
  const venv = (name: string): (() => Program)[] => [
    () => [name, "-m", "venv", env],
    () => [pythonIn(env), "-m", "pip", "install", PACKAGE],
  ];
  return {
    micromamba: conda("micromamba"),
    mamba: conda("mamba"),
    conda: conda("conda"),
    uv: [
      () => ["uv", "venv", env],
      () => ["uv", "pip", "install", "--python", pythonIn(env), PACKAGE],
    ],
    python3: venv("python3"),
    python: venv("python"),
    // On Windows, often only this launcher is on the PATH.
    py: venv("py"),
  };
}

function pythonIn(env: string): string {
  const onWindows = [join(env, "python.exe"), join(env, "Scripts", "python.exe")];
  return onWindows.find((path) => existsSync(path)) ?? join(env, "bin", "python");
}
