/** What all our HTML pages share. None needs a network. */
import { escapeHtml } from "./html.ts";

const STYLE = `
:root { --ink: #1f2328; --muted: #57606a; --line: #d0d7de; --accent: #0072b2; --paper: #fff;
  --tint: #e3eff6 }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6edf3; --muted: #a5afba; --line: #3d444d; --accent: #56b4e9; --paper: #14181d;
    --tint: #17303f }
}
* { box-sizing: border-box }
body { max-width: 66rem; margin: 1.5rem auto; padding: 0 1rem; background: var(--paper); color: var(--ink);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; word-break: keep-all }
h1 { font-size: 1.6rem; line-height: 1.25 }
a:where([href]) { color: var(--accent) }
body > nav { margin-bottom: 1rem }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 1px }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
td, th { padding: 0.25rem 0.6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
.number, td[style*="right"] { white-space: nowrap }
.stacked thead { display: none }
.stacked, .stacked tbody { display: block }
.stacked tr { display: flex; flex-wrap: wrap; padding: 0.3rem 0; border-bottom: 1px solid var(--muted) }
.stacked.stacked td { max-width: 100%; border: 0; text-align: left !important; white-space: normal; overflow-wrap: anywhere }
.stacked td:empty { display: none }
.stacked td::before { content: attr(data-heading); display: block; color: var(--muted); font-size: 0.75rem }
pre { font-size: 0.85rem; white-space: pre-wrap; overflow-wrap: anywhere }
code { overflow-wrap: anywhere }
.exhibit { margin: 1.2rem 0 }
.downloads { margin: 0.3rem 0; font-size: 0.875rem }
search { display: block; margin: 0.5rem 0 }
search input { width: 15rem }
select, textarea, input:where(:not([type="range"])) { max-width: 100%; min-height: 2.5rem; padding: 0.3rem;
  border: 1px solid var(--muted); border-radius: 6px; background: var(--paper); color: inherit; font: inherit }
textarea { font-family: ui-monospace, monospace; resize: vertical }
.figure { position: relative; width: fit-content }
.error { margin: 0.4rem 0; padding: 0.5rem 0.7rem; border-left: 4px solid #d55e00; background: #d55e0022 }
@media (max-width: 30rem) { table { font-size: 0.85rem } td, th { padding-inline: 0.3rem } }
.number { text-align: right }
button { min-height: 2.5rem; padding: 0 0.8rem; border: 1px solid var(--muted); border-radius: 6px;
  background: none; color: inherit; font: inherit; cursor: pointer; touch-action: manipulation }
button:disabled { opacity: 0.35; cursor: default }
.scroll { max-width: 100%; overflow-x: auto }
.picture img { display: block; width: 100%; height: auto }
.enlarged .picture { width: var(--width) }
.picture { max-width: var(--width) }
figure > .enlarge { margin: 0.3rem 0 }
@media (min-width: 66rem) { figure > .enlarge { display: none } }`;

/** A whole page. `body` and `head` are HTML. The explorer, whose `main` tells when it is busy, lays out its own tables. */
export function pageHtml(title: string, body: string, head: string = ""): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${escapeHtml(title)}</title>
<style>${STYLE}
</style>
${head}
</head>
<body>
${body}
<script>(${stackWideTables})()</script>
</body>
</html>
`;
}

/**
 * A table that is too wide for the screen becomes a block for each row, so that no number is cut.
 * It runs in the browser, from its own source text.
 */
function stackWideTables(): void {
  const restack = (): void => {
    for (
      const table of document.querySelectorAll<HTMLTableElement>("main:not([aria-busy]) table")
    ) {
      table.classList.remove("stacked");
      if (table.offsetWidth <= table.parentElement!.clientWidth + 1) continue;
      const headings = [...table.querySelectorAll("th")].map(({ textContent }) => textContent!);
      for (const cell of table.querySelectorAll("td")) {
        cell.dataset.heading = headings[cell.cellIndex] ?? "";
      }
      table.classList.add("stacked");
    }
  };
  restack();
  addEventListener("resize", restack);
  new MutationObserver((changes) => {
    const isTable = (node: Node): boolean =>
      node instanceof Element && node.querySelector("table") !== null;
    if (changes.some(({ addedNodes }) => [...addedNodes].some(isTable))) restack();
  }).observe(document.body, { childList: true, subtree: true });
}

/** `picture` is HTML for `width` pixels. It fits a narrow screen until its button is pressed. */
export function enlargeable(picture: string, width: number): string {
  const toggle = "this.ariaPressed = this.parentElement.classList.toggle('enlarged')";
  return `<figure style="margin:0;--width:${width}px">
<div class="scroll" tabindex="0"><div class="picture">${picture}</div></div>
<button type="button" class="enlarge" aria-pressed="false" onclick="${toggle}">Enlarge</button>
</figure>`;
}
