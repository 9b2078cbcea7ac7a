/**
 * The optional tools that some tests need. Without one they show as ignored, except that CI must
 * have a browser and Jupyter, and so fails them.
 */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { inProject } from "../../lib/files/project.ts";
import { PERMITTED, setting } from "../support.ts";

export const IS_WINDOWS = Deno.build.os === "windows";
export const [NPM, NPX] = IS_WINDOWS ? ["npm.cmd", "npx.cmd"] : ["npm", "npx"];

const within = (folders: (string | undefined)[], files: string[]) =>
  files.flatMap((file) => folders.flatMap((folder) => folder ? join(folder, file) : []));

const firstThere = (paths: string[]) => paths.find((path) => PERMITTED && existsSync(path));

/** The path of the first of these programs that is on the PATH. */
export function onPath(...names: string[]) {
  const files = names.map((name) => IS_WINDOWS ? `${name}.exe` : name);
  return firstThere(within(setting("PATH")?.split(delimiter) ?? [], files));
}

/** Whether a program is there and works. macOS and Windows have some that only offer an install. */
export function succeeds(name: string, ...args: string[]) {
  const path = onPath(name);
  return path !== undefined && new Deno.Command(path, { args }).outputSync().success;
}

/** Where macOS and Windows keep Chrome and Edge, which is not on the PATH. */
function usualBrowsers() {
  if (IS_WINDOWS) {
    return within(["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].map(setting), [
      "Google/Chrome/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ]);
  }
  const apps = ["Google Chrome", "Microsoft Edge", "Chromium"];
  return within(
    ["/", setting("HOME")],
    apps.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`),
  );
}

/** The headless shell comes first, since it opens no window for each test. */
export const BROWSER = setting("ODDSBOOK_BROWSER") ||
  onPath("chromium-headless-shell", "chrome-headless-shell") ||
  onPath("google-chrome", "chromium", "chromium-browser", "chrome", "microsoft-edge") ||
  firstThere(usualBrowsers());

/** The command for a Python that can make an environment, as Debian's at first cannot. */
export const findPython = () =>
  ["python3", "python", "py"].find((name) => succeeds(name, "-c", "import ensurepip"));

/** Whether Jupyter is installed, or Oddsbook has something to install it with. */
function canHaveJupyter() {
  const installed = firstThere([inProject(".jupyter", "env", "oddsbook-ready")]);
  return Boolean(
    installed ?? onPath("jupyter-lab", "micromamba", "mamba", "conda", "uv") ?? findPython(),
  );
}

export const LACKS_BROWSER = !setting("CI") && !BROWSER;
export const LACKS_JUPYTER = !setting("CI") && !canHaveJupyter();
