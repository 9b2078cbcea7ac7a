/** What a program shows, as elements. Its words become text nodes, and its pictures images. */
import { download, pngOf } from "../../explorer/page/download.ts";
import { addControls } from "../../output/controls.ts";
import { answerPointer } from "../../output/pointer.ts";
import { svgUrl } from "../../output/urls.ts";
import type { PlainExhibit, PlainFrame } from "../messages.ts";

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...parts: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...parts);
  return made;
}

/** Of Markdown, only bold is kept. `say` has escaped the marks in its values. */
export function sentenceElement(markdown: string): HTMLElement {
  const plain = (part: string): string =>
    part.replace(/<\/?span>|\\(?=%)/g, "")
      .replace(/&#(\d{1,6});/g, (_, code) => String.fromCodePoint(code));
  return element(
    "p",
    "",
    ...markdown.split("**").map(plain).map((part, i) => i % 2 ? element("b", "", part) : part),
  );
}

function frameElement(frame: PlainFrame): HTMLElement {
  if ("svg" in frame) {
    const image = Object.assign(new Image(), { src: svgUrl(frame.svg), alt: frame.title });
    const figure = element("div", "figure", image);
    if (frame.grids) answerPointer(figure, frame.grids);
    const enlarge = element("button", "enlarge", "Enlarge");
    const holder = element("figure", "", element("div", "scroll", figure), enlarge);
    enlarge.onclick = () => enlarge.ariaPressed = `${holder.classList.toggle("enlarged")}`;
    return holder;
  }
  const { title, subtitle, headings, numeric, rows } = frame;
  const line = (tag: "th" | "td", cells: string[], className: string): HTMLElement =>
    element(
      "tr",
      className,
      ...cells.map((cell, i) => element(tag, numeric[i] ? "number" : "", cell)),
    );
  const table = element(
    "table",
    "",
    element("thead", "", line("th", headings, "")),
    element("tbody", "", ...rows.map(({ cells, best }) => line("td", cells, best ? "best" : ""))),
  );
  return element(
    "div",
    "",
    element("p", "", element("b", "", title)),
    element("p", "", subtitle),
    element("div", "scroll", table),
  );
}

/** Opened as a file, an SVG could run a script or fetch something. */
function isOnlyAPicture(svg: string): boolean {
  const parts = [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("*")];
  const reachesOut = ({ localName, value }: Attr): boolean =>
    /^on/i.test(localName) || localName === "href" && !/^(#|data:image\/png)/.test(value);
  return !/<[?!]|url\((?!#)|@import/i.test(svg) &&
    parts.every(({ namespaceURI, localName, attributes }) =>
      namespaceURI!.endsWith("/svg") && !/^(script|foreignObject|set|animate)/.test(localName) &&
      ![...attributes].some(reachesOut)
    );
}

export function exhibitElement({ name, csv, controls, frames }: PlainExhibit): HTMLElement {
  const stem = `${name}`.replace(/[^\p{L}\p{N}_-]+/gu, "-").slice(0, 80) || "table";
  const button = (format: string, make: () => Blob | Promise<Blob>): HTMLElement =>
    Object.assign(element("button", "", format), {
      onclick: async () => download(`${stem}.${format.toLowerCase()}`, await make()),
    });
  const stage = element("div", "");
  const downloads = element("p", "downloads");
  const showFrame = (number: number): void => {
    const frame = frames[number]!;
    const svg = "svg" in frame ? `${frame.svg}` : undefined;
    stage.replaceChildren(frameElement(frame));
    downloads.replaceChildren(
      ...svg && isOnlyAPicture(svg)
        ? [button("SVG", () => new Blob([svg], { type: "image/svg+xml" }))]
        : [],
      ...svg ? [button("PNG", () => pngOf(svg))] : [],
      button("CSV", () => new Blob([csv], { type: "text/csv" })),
    );
  };
  const exhibit = element("div", "exhibit", stage, downloads);
  addControls(exhibit, controls, showFrame);
  showFrame(0);
  return exhibit;
}
