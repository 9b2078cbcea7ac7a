import { basename, join } from "node:path";
import type { Notebook } from "../files/notebook_format.ts";
import type { Jupyter } from "./kernel.ts";
import { withoutProgress } from "./outputs.ts";
import { finishPage, forReading } from "./page.ts";
import { run, SetupError } from "./process.ts";

const CELL_SECONDS = 600;

/** nbconvert's page without the scripts that it would fetch from the network. */
const OFFLINE_TEMPLATE = `{%- extends 'lab/index.html.j2' -%}
{%- block html_head_js -%}{%- endblock html_head_js -%}
{%- block html_head_js_mathjax -%}{%- endblock html_head_js_mathjax -%}
{%- block html_head_js_mermaidjs -%}{%- endblock html_head_js_mermaidjs -%}
{%- block jupyter_widgets -%}{%- endblock jupyter_widgets -%}
`;

async function nbconvert(jupyter: Jupyter, path: string, ...flags: string[]): Promise<string> {
  const env = { ...jupyter.env, PYTHONUTF8: "1" };
  const { ok, output, errors } = await run([...jupyter.program, path, "--stdout", ...flags], {
    env,
  });
  if (!ok) throw new SetupError(`nbconvert failed on ${basename(path)}:\n${errors}`);
  return output;
}

/** Runs every cell on the kernel, errors and all, and leaves the file as it is. */
export async function execute(jupyter: Jupyter, path: string): Promise<Notebook> {
  const settings = ["kernel_name=deno", "record_timing=False", `timeout=${CELL_SECONDS}`]
    .map((setting) => `--ExecutePreprocessor.${setting}`);
  const flags = ["--to=notebook", "--execute", "--allow-errors", ...settings];
  return withoutProgress(JSON.parse(await nbconvert(jupyter, path, ...flags)));
}

/** A page of the report, which works offline. */
export async function toHtml(jupyter: Jupyter, notebook: Notebook, name: string): Promise<string> {
  const folder = await Deno.makeTempDir({ prefix: "oddsbook-" });
  try {
    const path = join(folder, `${name}.ipynb`);
    const template = join(folder, "offline.html.j2");
    await Deno.writeTextFile(path, JSON.stringify(forReading(notebook)));
    await Deno.writeTextFile(template, OFFLINE_TEMPLATE);
    const html = await nbconvert(jupyter, path, "--to=html", `--template-file=${template}`);
    return finishPage(html, notebook);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
