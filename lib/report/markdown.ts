/** A notebook's Markdown as HTML that runs no script and fetches nothing. */
import maths from "@vscode/markdown-it-katex";
import MarkdownIt from "markdown-it";
import { joined, type NotebookCell, withoutComments } from "../files/notebook_format.ts";
import { escapeHtml } from "../output/html.ts";

export interface ProseSetting {
  attachments?: NotebookCell["attachments"];
  /** Where a relative link leads in the report, if anywhere. */
  linkFor(path: string): string | undefined;
  /** Names something that a page cannot carry, and gives the HTML for its place. */
  leaveOut(what: string): string;
}

/** With no attributes these can do no harm. Any other tag is shown as it was typed. */
const PLAIN_TAG = /&lt;(\/?(?:b|i|u|em|strong|sub|sup|br|kbd|span|details|summary)) ?\/?>/gi;
const PICTURE_TYPE = /^image\/(png|jpeg|gif|webp)$/;
/** KaTeX marks an unknown command by its colour alone. */
const SLIP_COLOUR = "#cc0001";
/** In $50% + x$, TeX takes all after the 50 for a comment. */
const BARE_PERCENT = /\d%|(?<!\\)%.*$/;

// MathML needs no font or style sheet.
const markdown = new MarkdownIt({ html: true, linkify: true })
  .use(maths.default, {
    output: "mathml",
    strict: false,
    throwOnError: false,
    errorColor: SLIP_COLOUR,
  });
const { rules } = markdown.renderer;

for (const kind of ["math_inline", "math_inline_block", "math_block"]) {
  const typeset = rules[kind]!;
  rules[kind] = (tokens, i, options, env, renderer) => {
    const html = typeset(tokens, i, options, env, renderer);
    const typed = tokens[i]!.content.trim();
    if (html.includes(SLIP_COLOUR) || html.includes("katex-error") || BARE_PERCENT.test(typed)) {
      return (env as unknown as ProseSetting).leaveOut(`the unreadable maths ${typed}`);
    }
    // Few fonts can stretch this bar, so the style sheet draws it.
    return html.replaceAll('<mo stretchy="true">‾</mo>', '<mspace class="bar"></mspace>');
  };
}

rules.html_block = rules.html_inline = (tokens, i, _, env) =>
  tokens[i]!.content.split(/(<img\b[^>]*>)/i).map((part, place) => {
    if (place % 2 === 0) return part.replaceAll("<", "&lt;").replace(PLAIN_TAG, "<$1>");
    return (env as unknown as ProseSetting).leaveOut(
      `the picture ${/src=["']?([^"' >]{0,80})/i.exec(part)?.[1] ?? ""}`,
    );
  }).join("");

/** Jupyter's own name, so that a link to a heading works in both, and the lower case that others use. */
rules.heading_open = (tokens, i) => {
  const id = escapeHtml(tokens[i + 1]!.content.replaceAll(" ", "-"));
  const lower = id === id.toLowerCase() ? "" : `<span id="${id.toLowerCase()}"></span>`;
  return `<${tokens[i]!.tag} id="${id}">${lower}`;
};

rules.image = (tokens, i, _, env) => {
  const { attachments, leaveOut } = env as unknown as ProseSetting;
  const source = markdown.normalizeLinkText(`${tokens[i]!.attrGet("src")}`);
  const attached = attachments?.[source.replace(/^attachment:/, "")] ?? {};
  const pasted = Object.entries(attached).find(([type]) => PICTURE_TYPE.test(type));
  const url = pasted ? `data:${pasted[0]};base64,${joined(pasted[1]).replace(/\s/g, "")}` : source;
  if (!url.startsWith("data:image/")) return leaveOut(`the picture ${source}`);
  return `<img alt="${escapeHtml(tokens[i]!.content)}" src="${escapeHtml(url)}">`;
};

rules.link_open = (tokens, i, _, env) => {
  const { linkFor, leaveOut } = env as unknown as ProseSetting;
  const href = `${tokens[i]!.attrGet("href")}`;
  const [, path = "", fragment = ""] = /^([^#]*)(#.*)?$/.exec(href) ?? [];
  const isRelative = path !== "" && !/^(https?|mailto):/i.test(path);
  const file = markdown.normalizeLinkText(path);
  const target = isRelative ? linkFor(file) : path;
  if (target === undefined) return `${leaveOut(`the link to ${file}`)} <a>`;
  return `<a href="${escapeHtml(target + fragment)}">`;
};

rules.table_open = () => '<div class="scroll" tabindex="0"><table>';
rules.table_close = () => "</table></div>";

/** A row's extra cells are dropped, so there the bar of $P(A|B)$ must not end one. */
function withMathsInOneCell(text: string): string {
  const bars = /(?<!\\)\|/g;
  const width = (row: string): number => row.trim().slice(1, -1).split(bars).length;
  const lines = text.split(/\r\n?|\n/);
  for (const { map } of markdown.parse(text, {}).filter(({ type }) => type === "table_open")) {
    for (let i = map![0]; i < map![1]; i++) {
      if (width(lines[i]!) <= width(lines[map![0]]!)) continue;
      lines[i] = lines[i]!.replace(/\$[^$]+\$/g, (formula) => formula.replace(bars, "\\|"));
    }
  }
  return lines.join("\n");
}

export function proseHtml(text: string, setting: ProseSetting): string {
  return markdown.render(withMathsInOneCell(withoutComments(text)), { ...setting });
}
