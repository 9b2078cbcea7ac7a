/** Finds a Jupyter that has what we need, or installs one inside the project. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Program, run, SetupError } from "../files/process.ts";
import { removeIfThere, writeWhole } from "../files/write.ts";

export type Tool = "lab" | "nbconvert";

const PACKAGES = ["jupyterlab>=4", "nbconvert>=7", "nbclient>=0.10.2"];
/** `execute` is nbclient, which before 0.10.2 crashes on our kernel's `"transient": null`. */
const OLDEST = { lab: "4", nbconvert: "7", execute: "0.10.2" };
const MODULES: Record<Tool, string> = { lab: "jupyterlab", nbconvert: "nbconvert" };

/** The command that starts `tool`. An install, if one is needed, goes under `home`. */
export async function findJupyter(tool: Tool, home: string): Promise<Program> {
  const works = async (program: Program, oldest: string = OLDEST[tool]): Promise<boolean> => {
    const { ok, output } = await run([...program, "--version"]);
    return ok && /^\d/.test(output) && output.localeCompare(oldest, "en", { numeric: true }) >= 0;
  };
  const runsCells = tool === "lab" || await works(["jupyter", "execute"], OLDEST.execute);
  if (runsCells && await works(["jupyter", tool])) return ["jupyter", tool];

  await Deno.mkdir(home, { recursive: true });
  const env = join(await Deno.realPath(home), "env");
  const marker = join(env, "oddsbook-ready");
  const ours = (): Program => [pythonIn(env), "-m", MODULES[tool]];
  using lock = await Deno.open(join(home, "install.lock"), { create: true, write: true });
  await lock.lock(true);
  // The marker is written last and holds the path, so a cut-off or moved install is done again.
  if (existsSync(marker) && readFileSync(marker, "utf8") === env && await works(ours())) {
    return ours();
  }

  const tried: string[] = [];
  for (const [installer, steps] of Object.entries(installers(env))) {
    if (!(await run([installer, "--version"])).ok) continue;
    const notice = `Installing JupyterLab and nbconvert into ${env} with ${installer}.`;
    console.error("%s This is done once.", notice);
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
      "Install JupyterLab 4, nbconvert 7 and nbclient 0.10.2, or one of micromamba, mamba, conda, uv or Python 3, then try again",
  );
}

/** In order of preference. A step is a function, since it may need the Python of the one before. */
function installers(env: string): Record<string, (() => Program)[]> {
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const conda = (name: string): (() => Program)[] => [
    () => [name, "create", "--yes", "--prefix", env, ...channel, ...PACKAGES],
  ];
  const venv = (name: string): (() => Program)[] => [
    () => [name, "-m", "venv", env],
    () => [pythonIn(env), "-m", "pip", "install", ...PACKAGES],
  ];
  return {
    micromamba: conda("micromamba"),
    mamba: conda("mamba"),
    conda: conda("conda"),
    uv: [
      () => ["uv", "venv", env],
      () => ["uv", "pip", "install", "--python", pythonIn(env), ...PACKAGES],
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
