/** The playground's page: an editor, Run and Stop, and what the program shows. */
import { copyLink } from "../../explorer/page/download.ts";
import { programAddress, programIn } from "../address.ts";
import { MAX_OUTPUTS, type ProgramNews } from "../messages.ts";
import { element, exhibitElement, sentenceElement } from "./outputs.ts";
import { runInSandbox } from "./sandbox.ts";

const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const editor = byId<HTMLTextAreaElement>("program");
const stopButton = byId<HTMLButtonElement>("stop");
const status = byId("status");
const shown = byId("shown");

let endRun: (() => void) | undefined;

/** A link's draft is kept apart, and for this tab alone, so that it replaces none of the reader's own. */
function withDraft<T>(use: (storage: Storage, key: string) => T): T | undefined {
  try {
    return programIn(location.hash)
      ? use(sessionStorage, location.hash)
      : use(localStorage, "oddsbook playground");
  } catch {
    status.textContent = "This browser keeps no draft. Copy your program before you leave.";
    return undefined;
  }
}

function finish(outcome: string): void {
  endRun?.();
  endRun = undefined;
  if (document.activeElement === stopButton) byId("run").focus();
  stopButton.disabled = true;
  status.textContent = outcome;
}

function showFailure(program: string, text: string, line?: number): void {
  const written = program.split("\n")[Number(line) - 1];
  const failure = element("div", "error", written === undefined ? text : `Line ${line}: ${text}`);
  if (written !== undefined) failure.append(element("pre", "", written));
  failure.role = "alert";
  shown.append(failure);
  finish("It failed.");
}

function run(): void {
  finish("Running");
  shown.replaceChildren();
  stopButton.disabled = false;
  const program = editor.value;
  const hear = (news: ProgramNews): void => {
    if (news.kind === "failed") showFailure(program, `${news.text}`, news.line);
    else if (news.kind === "done") {
      finish(
        shown.firstChild
          ? "Done."
          : "Done, but it showed nothing. Use await show(x) or console.log(x).",
      );
    } else if (news.kind === "progress") {
      status.textContent = `Running: ${Math.floor(100 * news.done)}%`;
    } else if (shown.childElementCount > MAX_OUTPUTS) finish("Stopped, since it showed too much.");
    else if (news.kind === "exhibit") shown.append(exhibitElement(news.exhibit));
    else if (news.kind === "said") shown.append(sentenceElement(`${news.text}`));
    else shown.append(element("pre", "", `${news.text}`));
  };
  endRun = runInSandbox(byId("worker").textContent!, program, hear);
}

async function share(): Promise<void> {
  const address = programAddress(editor.value);
  if (!address) return void (status.textContent = "This program is too long for a link.");
  const isCopied = await copyLink(new URL(address, location.href).href, "Copy this link");
  if (isCopied) status.textContent = "The link is copied. It holds the whole program.";
}

/** Only our own example runs by itself. */
function open(): void {
  const linked = programIn(location.hash);
  finish(
    linked
      ? "This program came from a link. Read it, and press Run."
      : "This is your draft. Press Run.",
  );
  if (linked?.isWhole === false) {
    status.textContent = "This link was cut short, so the program may lack its end.";
  }
  shown.replaceChildren();
  editor.value = withDraft((storage, key) => storage.getItem(key)) ||
    (linked?.program ?? editor.defaultValue);
  if (!linked && editor.value === editor.defaultValue) run();
}

editor.oninput = () => withDraft((storage, key) => storage.setItem(key, editor.value));
editor.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) run();
};
byId("run").onclick = run;
byId("share").onclick = share;
stopButton.onclick = () => finish("Stopped.");
addEventListener("hashchange", open);
open();
